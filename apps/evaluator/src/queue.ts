import { InputError } from '@stylome/core';
import type * as Queue from '@stylome/queue';

/** The queue is an optional package, since most users have no Redis. */
export function loadQueue(): Promise<typeof Queue> {
  return import('@stylome/queue').catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw error;
    throw new InputError('--queue needs one more package. Install it with: npm install @stylome/queue');
  });
}
