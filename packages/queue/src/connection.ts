import { InputError, messageOf } from '@stylome/core';
import { Redis } from 'ioredis';

export const QUEUE_NAME = 'stylome';

/** The first attempt must succeed. After that the connection mends itself, and `onTrouble` hears of each break. */
export async function connect(url: string, onTrouble?: (message: string) => void): Promise<Redis> {
  // The address is never quoted whole, because it may hold a password.
  const { protocol, host } = URL.parse(url) ?? {};
  if (!host || !(protocol === 'redis:' || protocol === 'rediss:'))
    throw new InputError('--queue must look like redis://HOST:PORT, or rediss:// for TLS.');
  // BullMQ's blocking commands must outlast a break.
  const redis = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null });
  let cause: unknown;
  redis.on('error', (error) => (cause ??= error));
  try {
    await redis.connect();
  } catch (error) {
    redis.disconnect();
    throw new InputError(
      `Redis at ${host} cannot be used: ${messageOf(cause ?? error)}. Check that it runs, and the address.`,
    );
  }
  const watch = (): Redis =>
    redis.once('reconnecting', () => onTrouble?.(`Redis at ${host} is gone. Waiting for it.`));
  return watch().on('ready', watch);
}

/** An error's name does not survive the queue, so a user's fault travels as a value. */
export type Reply = { readonly result: unknown } | { readonly fault: string };
