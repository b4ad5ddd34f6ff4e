import type { DocumentBatch, RawBatch, ReadContext, StepOptions } from '@stylome/core';

export const ORDERS = ['file', 'time', 'shuffled', 'author'] as const;
export type Order = (typeof ORDERS)[number];

/** What to read and how. It is plain data, so it can be saved or sent. */
export interface CorpusRequest extends Omit<ReadContext, 'parse'> {
  /** Files, folders and archives; `-` is standard input. */
  readonly paths: readonly string[];
  /** A reader's id. By default each path's names and content decide. */
  readonly format?: string;
  readonly encoding?: string;
  /** The path of a table whose columns are added to the documents, by author, file or id. */
  readonly labels?: string;
  /** Keeps the documents that have one of the listed values in every listed field. */
  readonly where?: Readonly<Record<string, readonly string[]>>;
  /** By default, the reader's own order: time for mail, and the file's for the rest. */
  readonly order?: Order;
  readonly seed?: number;
  /** The times will be used, so without a `dateOrder` the corpus is searched for the one that fits. */
  readonly needsTimes?: boolean;
  /** Keeps the authors who have this many texts or more, before any joining. */
  readonly minTexts?: number;
  /** Cuts each text into passages of this many words, after any joining. */
  readonly passageWords?: number;
  /** Makes one document of each author's texts. */
  readonly joinAuthors?: boolean;
  /** Options by reader id. */
  readonly readers?: Readonly<Record<string, StepOptions>>;
}

export interface CorpusHooks {
  /** Parses a batch elsewhere, as on a worker thread. Several calls are in flight at once. */
  readonly parse?: (raw: RawBatch) => Promise<DocumentBatch>;
  /** Bytes as they lie on disk. Folders and pipes have no total. */
  readonly onProgress?: (bytesRead: number, totalBytes: number | undefined) => void;
  /** Hears of the files and rows that readers leave out, for a job whose result has no place for them. */
  readonly onDropped?: (counts: NonNullable<DocumentBatch['dropped']>) => void;
  readonly stdin?: AsyncIterable<Uint8Array | string>;
}
