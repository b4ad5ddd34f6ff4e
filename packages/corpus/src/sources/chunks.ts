import { closeSync, openSync, read, readFileSync, type Stats } from 'node:fs';
import { promisify } from 'node:util';
import { BATCH_BYTES } from '../batches.js';
import { tooLarge } from '../limits.js';

export type Chunks = AsyncIterable<Uint8Array>;

const readInto = promisify(read);
const LARGE_FILE_BYTES = 1 << 27;

export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** Reads one piece ahead. */
export async function* diskChunks(path: string, stats: Stats): Chunks {
  if (stats.isFile() && stats.size < BATCH_BYTES) {
    // Folders hold many small files, and a round trip to the thread pool costs more than reading one.
    yield readFileSync(path);
    return;
  }
  const descriptor = openSync(path, 'r');
  // In a large file, larger batches find more of a model's words still in the processor's cache.
  const size = stats.size > LARGE_FILE_BYTES ? 4 * BATCH_BYTES : BATCH_BYTES;
  const next = async (): Promise<Uint8Array> => {
    const buffer = Buffer.allocUnsafeSlow(size);
    return buffer.subarray(0, (await readInto(descriptor, buffer, 0, size, null)).bytesRead);
  };
  let ahead = next();
  try {
    for (let chunk = await ahead; chunk.length > 0; chunk = await ahead) {
      ahead = next();
      ahead.catch(() => undefined);
      yield chunk;
    }
  } finally {
    const close = (): void => closeSync(descriptor);
    void ahead.then(close, close);
  }
}

export async function* counted(chunks: Chunks, count: (bytes: number) => void): Chunks {
  for await (const chunk of chunks) {
    count(chunk.length);
    yield chunk;
  }
}

export interface Peeked {
  readonly head: Buffer;
  /** Everything, the head included. */
  readonly chunks: Chunks;
  readonly close: () => Promise<unknown>;
}

const HEAD_BYTES = 4096;

/** Reads the start of a stream. A pipe may be slow, so a first line with something in it is enough. */
export async function peek(source: Chunks): Promise<Peeked> {
  const input = source[Symbol.asyncIterator]();
  const taken: Uint8Array[] = [];
  let head = Buffer.alloc(0);
  while (head.length < HEAD_BYTES && !/\S[^\n]*\n/.test(head.toString('latin1'))) {
    const { done, value } = await input.next();
    if (done) break;
    taken.push(value);
    head = Buffer.concat([head, value.subarray(0, HEAD_BYTES - head.length)]);
  }
  const close = async (): Promise<unknown> => input.return?.();
  async function* chunks(): Chunks {
    try {
      yield* taken.splice(0);
      yield* { [Symbol.asyncIterator]: () => input };
    } finally {
      await close();
    }
  }
  return { head, chunks: chunks(), close };
}

export async function wholeBuffer(chunks: Chunks, what: string, limit: number, fix: string): Promise<Buffer> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > limit) throw tooLarge(what, limit, fix);
    parts.push(chunk);
  }
  return Buffer.concat(parts);
}

export async function* only(bytes: Uint8Array): Chunks {
  yield bytes;
}
