import type { Document } from '../contracts/document.js';
import type { DocumentBatch } from '../contracts/reader.js';
import { namedAuthorOf } from '../documents.js';
import { fieldOf } from '../fields.js';
import { countFirstWords, excerptOf } from '../model/screen.js';
import { PRINT_LENGTH, writePrint } from '../text/prints.js';
import { type AuthorClues, authorCluesOf } from './author-clues.js';
import type { Extractor } from './extractor.js';
import type { KeyedRows } from './row-writer.js';

/** As a requested field: the document's time in milliseconds, and not a column called "time" as it is written. */
export const PARSED_TIME = '\0time';
/** As a requested field: the author, but not a work that stands in for one. */
export const NAMED_AUTHOR = '\0author';

function readerOf(field: string): (document: Document) => string | undefined {
  if (field === PARSED_TIME) return ({ time }) => time?.toString();
  return field === NAMED_AUTHOR ? namedAuthorOf : (document) => fieldOf(document, field);
}

export interface BatchRequest {
  /** The fields to carry along. */
  readonly fields: readonly string[];
  /** Whether to describe each text, as training does. */
  readonly describeTexts?: boolean;
}

/** What is left of documents once their features are out: little enough to post between threads. */
export interface ExtractedBatch {
  readonly rows: KeyedRows;
  /** For each requested field, its value in each row. */
  readonly fields: readonly (readonly (string | undefined)[])[];
  /** Each row's words, counted only as far as `MIN_WORDS`. */
  readonly words: Uint8Array;
  /** These three are empty unless the texts were to be described. */
  readonly excerpts: readonly string[];
  readonly prints: Int32Array;
  readonly clues: AuthorClues;
  readonly dropped?: Readonly<Record<string, number>>;
}

/** The batch's rows are a view that the extractor's next call outdates. */
export function extractBatch(
  extractor: Extractor,
  { documents, dropped }: DocumentBatch,
  { fields, describeTexts }: BatchRequest,
): ExtractedBatch {
  const excerpts: string[] = [];
  const prints = new Int32Array(describeTexts ? documents.length * PRINT_LENGTH : 0);
  const words = new Uint8Array(documents.length);
  const rows = extractor.extract(documents, ({ text, tokens }, row) => {
    words[row] = countFirstWords(tokens);
    if (!describeTexts) return;
    excerpts.push(excerptOf(text));
    writePrint(tokens, prints, row);
  });
  return {
    rows,
    fields: fields.map((name) => documents.map(readerOf(name))),
    words,
    excerpts,
    prints,
    clues: authorCluesOf(describeTexts ? documents : []),
    dropped,
  };
}
