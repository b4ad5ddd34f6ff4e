import type { Configurable } from './component.js';
import type { Document } from './document.js';

/** One file, on disk, in an archive or on standard input, already decompressed. */
export interface SourceFile {
  /** Its path inside the corpus, with `/` between folders. */
  readonly path: string;
  /** Its content. Call one of these three, once. */
  bytes(): AsyncIterable<Uint8Array>;
  /** The content decoded, in pieces. */
  strings(): AsyncIterable<string>;
  text(): Promise<string>;
}

export interface DocumentBatch {
  readonly documents: readonly Document[];
  /** How many records were left out, by reason. */
  readonly dropped?: Readonly<Record<string, number>>;
}

/** Input that is cut into whole records but not parsed, so that a worker thread can parse it. */
export interface RawBatch {
  /** The id of the reader whose `parse` takes the payload. */
  readonly reader: string;
  /** Anything that can be posted to a worker. */
  readonly payload: unknown;
  /** Its size, by which work is shared out. */
  readonly byteLength: number;
  /** Buffers in the payload that nothing else uses, which are moved and not copied. */
  readonly transfer?: readonly ArrayBuffer[];
}

export type Batch = DocumentBatch | RawBatch;

export interface Reader<Options = unknown> extends Configurable<Options> {
  /** Whether a file is in this format, by its path and its first characters. */
  accepts(path: string, opening: string): boolean;
  /** Reads every file of the corpus that it accepted, in order. */
  read(files: AsyncIterable<SourceFile>, options: Options): AsyncIterable<Batch>;
  /** Needed only by a reader that yields raw batches. */
  parse?(payload: unknown): DocumentBatch | Promise<DocumentBatch>;
}
