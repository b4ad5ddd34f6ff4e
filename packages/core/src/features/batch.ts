import type { DocumentBatch } from '../contracts/reader.js';
import { fieldOf } from '../fields.js';
import { countFirstWords, excerptOf } from '../model/screen.js';
import { combineHashes } from '../text/hash.js';
import type { Tokens } from '../text/tokens.js';
import type { Extractor } from './extractor.js';
import type { KeyedRows } from './row-writer.js';

/** As a requested field: the document's time in milliseconds, and not a column called "time" as it is written. */
export const PARSED_TIME = '\0time';

export interface BatchRequest {
  /** The fields to carry along. */
  readonly fields: readonly string[];
  /** Whether to describe each text, as training does. */
  readonly describeTexts?: boolean;
}

export interface TextSummary {
  readonly excerpt: string;
  /** The same for texts that differ only in case, spacing or typography. */
  readonly key: readonly [high: number, low: number];
}

/** What is left of documents once their features are out: little enough to post between threads. */
export interface ExtractedBatch {
  readonly rows: KeyedRows;
  /** For each requested field, its value in each row. */
  readonly fields: readonly (readonly (string | undefined)[])[];
  /** Each row's words, counted only as far as `MIN_WORDS`. */
  readonly words: Uint8Array;
  readonly texts: readonly TextSummary[];
  readonly dropped?: Readonly<Record<string, number>>;
}

function textKey({ count, high, low }: Tokens): [number, number] {
  const key: [number, number] = [count, count];
  for (let index = 0; index < count; index++) {
    key[0] = combineHashes(key[0], high[index]);
    key[1] = combineHashes(key[1], low[index]);
  }
  return key;
}

/** The batch's rows are a view that the extractor's next call outdates. */
export function extractBatch(
  extractor: Extractor,
  { documents, dropped }: DocumentBatch,
  { fields, describeTexts }: BatchRequest,
): ExtractedBatch {
  const texts: TextSummary[] = [];
  const words = new Uint8Array(documents.length);
  const rows = extractor.extract(documents, ({ text, tokens }, row) => {
    words[row] = countFirstWords(tokens);
    if (describeTexts) texts.push({ excerpt: excerptOf(text), key: textKey(tokens) });
  });
  return {
    rows,
    fields: fields.map((name) =>
      documents.map((document) =>
        name === PARSED_TIME ? document.time?.toString() : fieldOf(document, name),
      ),
    ),
    words,
    texts,
    dropped,
  };
}
