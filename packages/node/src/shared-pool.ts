import type { Registry } from '@stylome/core';

/** Holds the flag that says whether a buffer is in use, and keeps what follows aligned. */
const HEADER_BYTES = 8;
const HEADROOM = 1.25;

/** Gives back the memory under a view that `share` made. Any thread may do so, once. */
export function giveBack({ buffer }: ArrayBufferView): void {
  Atomics.store(new Int32Array(buffer, 0, 1), 0, 0);
}

/** Each thread's buffers last as long as its registry, and so as long as the runtime. */
const pools = new WeakMap<Registry, Int32Array[]>();

function borrow(owner: Registry, byteLength: number): Buffer {
  const flags = pools.getOrInsert(owner, []);
  const free = flags.findIndex((flag) => Atomics.load(flag, 0) === 0);
  const at = free < 0 ? flags.length : free;
  if (free < 0 || flags[at].buffer.byteLength < HEADER_BYTES + byteLength)
    flags[at] = new Int32Array(new SharedArrayBuffer(HEADER_BYTES + Math.ceil(byteLength * HEADROOM)), 0, 1);
  Atomics.store(flags[at], 0, 1);
  return Buffer.from(flags[at].buffer, HEADER_BYTES, byteLength);
}

/**
 * Joins the pieces in memory that other threads can read, and that is used again once it is given back.
 * Transferring buffers would spare this copy, but once a thread has transferred one, V8 checks every access
 * to every typed array, and loops run a fifth slower.
 */
export function share(owner: Registry, pieces: readonly ArrayBufferView[]): Uint8Array {
  const joined = borrow(
    owner,
    pieces.reduce((length, piece) => length + piece.byteLength, 0),
  );
  let offset = 0;
  for (const { buffer, byteOffset, byteLength } of pieces) {
    // Into shared memory, `set` copies a word at a time and `fill` in bulk.
    if (byteLength > 0)
      joined.fill(new Uint8Array(buffer, byteOffset, byteLength), offset, offset + byteLength);
    offset += byteLength;
  }
  return joined;
}
