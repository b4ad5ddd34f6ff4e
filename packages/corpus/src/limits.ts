import { InputError, MAX_DOCUMENT_LENGTH } from '@stylome/core';

const MB = 1_000_000;

/** Each is far above what real corpora hold, and low enough to refuse before memory runs out. */
export const LIMITS = {
  /** Characters of one text, or of a file that is read whole. */
  document: MAX_DOCUMENT_LENGTH,
  /** Bytes of one JSON line or one mail. */
  record: 64 * MB,
  /** Bytes of a JSON array, or of a workbook unpacked. */
  wholeTable: 200 * MB,
  /** Words in one text and one sentence of CoNLL-U, where each takes over 100 bytes of memory. */
  annotatedWords: 3_000_000,
  sentenceWords: 100_000,
  /** Rows times columns in a workbook's sheet. */
  cells: 20_000_000,
  /** Levels of JSON, XML or folders. */
  nesting: 200,
  /** Unpacked bytes for each packed one. Prose gives about 3, and mail about 10. */
  expansion: 200,
  /** Unpacked bytes that are allowed at any ratio. */
  freeExpansion: 100 * MB,
} as const;

export function tooLarge(what: string, limit: number, fix: string): InputError {
  return new InputError(`${what} is over the limit of ${limit / MB} MB. ${fix}`);
}

export function tooMany(what: string, limit: number, unit: string, fix: string): InputError {
  return new InputError(`${what} is over the limit of ${limit.toLocaleString('en')} ${unit}. ${fix}`);
}

export function tooDeep(where: string): InputError {
  return new InputError(
    `${where} is nested more than ${LIMITS.nesting} levels deep, which is the limit. Flatten or remove that part.`,
  );
}
