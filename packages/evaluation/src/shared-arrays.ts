import { InputError } from '@stylome/core';

/** An array of 4 GiB or more arrives empty when it is posted to a worker. */
export const MAX_ENTRIES = 2 ** 30 - 1;

/** What one feature value takes in a matrix, with its column. */
export const ENTRY_BYTES = 8;

/** Refuses a matrix that cannot be held, along with the copy that a fit makes of it. */
export function assertRoom(entries: number, memoryBytes = Infinity): void {
  const fitting = Math.floor(memoryBytes / (2 * ENTRY_BYTES));
  if (entries <= Math.min(MAX_ENTRIES, fitting)) return;
  const limit =
    fitting < MAX_ENTRIES
      ? `the ${fitting} feature values that ${(memoryBytes / 2 ** 30).toFixed(1)} GB of memory can train on`
      : `${MAX_ENTRIES} feature values`;
  throw new InputError(
    `The corpus has more than ${limit}. Use fewer documents, fewer packs (--features word-ngrams), or "stylome stream".`,
  );
}

function sharedBuffer(byteLength: number): ArrayBufferLike {
  return typeof SharedArrayBuffer === 'undefined'
    ? new ArrayBuffer(byteLength)
    : new SharedArrayBuffer(byteLength);
}

/** A copy that worker threads can read in place, where the platform allows it. */
export function shared<List extends Uint8Array | Int32Array | Float32Array>(
  array: List,
  length = array.length,
): List {
  const Kind = array.constructor as new (buffer: ArrayBufferLike) => List;
  const copy = new Kind(sharedBuffer(length * array.BYTES_PER_ELEMENT));
  copy.set(array);
  return copy;
}
