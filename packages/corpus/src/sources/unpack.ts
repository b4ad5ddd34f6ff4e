import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { InputError, isInputError, messageOf } from '@stylome/core';
import type { ZipFile } from 'yauzl';
import { BATCH_BYTES } from '../batches.js';
import { LIMITS } from '../limits.js';
import { type Chunks, counted } from './chunks.js';

export interface ArchiveEntry {
  readonly path: string;
  readonly size: number;
  readonly chunks: Chunks;
}

/** Compares what comes out of one file on disk with what was read of it. */
export class ExpansionGuard {
  private packed = 0;
  private unpacked = 0;
  private readonly location: string;

  constructor(location: string) {
    this.location = location;
  }

  read(bytes: number): void {
    this.packed += bytes;
  }

  watch(chunks: Chunks): Chunks {
    return counted(chunks, (bytes) => {
      this.unpacked += bytes;
      if (this.unpacked <= Math.max(LIMITS.freeExpansion, this.packed * LIMITS.expansion)) return;
      throw new InputError(
        `${this.location} unpacks to over ${LIMITS.expansion} times its size, which is the limit. If you trust it, unpack it yourself.`,
      );
    });
  }
}

export function damaged(location: string, error: unknown): unknown {
  if (isInputError(error)) return error;
  return new InputError(
    `${location} is damaged or cut short (${messageOf(error)}). Copy or download it again.`,
  );
}

async function* explained<Item>(
  location: string,
  open: () => Promise<AsyncIterable<Item>>,
): AsyncIterable<Item> {
  try {
    yield* await open();
  } catch (error) {
    throw damaged(location, error);
  }
}

export function gunzip(chunks: Chunks, location: string): Chunks {
  const input = Readable.from(chunks, { objectMode: false });
  // A fault reaches the reader of the last stream, so the callback has nothing to do.
  const output = pipeline(input, createGunzip({ chunkSize: BATCH_BYTES }), () => undefined);
  return explained(location, async () => output);
}

export function tarEntries(chunks: Chunks, location: string): AsyncIterable<ArchiveEntry> {
  async function* entries(): AsyncIterable<ArchiveEntry> {
    const archive = (await import('tar-stream')).extract();
    pipeline(
      Readable.from(chunks, { objectMode: false }),
      archive as unknown as NodeJS.WritableStream,
      () => undefined,
    );
    for await (const entry of archive) {
      const { name, type, size } = entry.header;
      const input = (entry as AsyncIterable<Uint8Array>)[Symbol.asyncIterator]();
      // Closing an entry would close the archive, so what is not wanted is read and passed over.
      const unclosable = { [Symbol.asyncIterator]: () => ({ next: () => input.next() }) };
      if (type === 'file') yield { path: name, size, chunks: explained(location, async () => unclosable) };
      while (!(await input.next()).done);
    }
  }
  return explained(location, async () => entries());
}

/** In order of name, as a folder's files are. `read` is told each entry's packed size. */
export function zipEntries(
  source: string | Buffer,
  location: string,
  read: (bytes: number) => void,
): AsyncIterable<ArchiveEntry> {
  async function* entries(zip: ZipFile): AsyncIterable<ArchiveEntry> {
    try {
      const listed = [];
      for await (const entry of zip.eachEntry()) if (!entry.fileName.endsWith('/')) listed.push(entry);
      // Entries can share their packed bytes, so the file's own size caps the credit.
      let unread = zip.fileSize;
      for (const entry of listed.sort((a, b) => comparePaths(a.fileName, b.fileName))) {
        if (entry.isEncrypted()) throw new InputError(`${location} needs a password. Unpack it yourself.`);
        const packed = Math.min(unread, entry.compressedSize);
        unread -= packed;
        read(packed);
        const chunks = explained<Uint8Array>(location, () => zip.openReadStreamPromise(entry));
        yield { path: entry.fileName, size: entry.uncompressedSize, chunks };
      }
    } finally {
      zip.close();
    }
  }
  return explained(location, async () => {
    const { default: yauzl } = await import('yauzl');
    const options = { autoClose: false };
    const opening =
      typeof source === 'string'
        ? yauzl.openPromise(source, options)
        : yauzl.fromBufferPromise(source, options);
    return entries(await opening);
  });
}

/** By code unit, so that the order is the same on every system. A folder's files stay together. */
export function comparePaths(a: string, b: string): number {
  const [first, second] = [a.replaceAll('/', '\0'), b.replaceAll('/', '\0')];
  return first < second ? -1 : Number(first > second);
}
