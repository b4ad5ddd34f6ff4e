import type { Configurable } from './component.js';
import type { Document } from './document.js';

/** One file, on disk, in an archive or on standard input, already decompressed. */
export interface SourceFile {
  /** Its path inside the corpus, with `/` between folders. */
  readonly path: string;
  /** Where the user can find it, for messages. */
  readonly location: string;
  /** Its first few thousand characters, roughly decoded. */
  readonly opening: string;
  /** Its content. Call one of these four, once. */
  bytes(): AsyncIterable<Uint8Array>;
  /** For formats that are UTF-8 by rule: the bytes, converted only from UTF-16 or a named encoding. */
  utf8(): AsyncIterable<Uint8Array>;
  /** The content decoded, in pieces, with `\n` for every line ending. */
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
  /** Bulk input, in pieces. It reaches a worker much faster than it would inside the payload. */
  readonly bytes?: readonly Uint8Array[];
}

export type Batch = DocumentBatch | RawBatch;

/** What the user asked of the corpus, whatever its format. */
export interface ReadContext {
  /** The field that is wanted as the label, if the corpus itself must supply it. */
  readonly label?: string;
  /** The source's own names for a document's parts. */
  readonly columns?: { readonly [Part in 'text' | 'author' | 'id' | 'time' | 'language']?: string };
  /** How to read a date like 01/02/2024. */
  readonly dateOrder?: 'dmy' | 'mdy';
  /** Leave nothing out, and keep the order of the input. */
  readonly keepAll?: boolean;
  /** Parses raw batches, in order and on workers if there are any, for a reader that needs the results. */
  parse(batches: AsyncIterable<Batch>): AsyncIterable<DocumentBatch>;
}

export interface Reader<Options = unknown> extends Configurable<Options> {
  /** Whether a file is in this format, by its path and its first characters. */
  accepts(path: string, opening: string): boolean;
  /** Reads every file of the corpus that it accepted, in order. */
  read(files: AsyncIterable<SourceFile>, options: Options, context: ReadContext): AsyncIterable<Batch>;
  /** Needed only by a reader that yields raw batches. `bytes` has the batch's pieces joined, and is reused afterwards. */
  parse?(payload: unknown, bytes: Uint8Array): DocumentBatch | Promise<DocumentBatch>;
}
