import { InputError, MAX_DOCUMENT_LENGTH } from '@stylome/core';

const MB = 1_000_000;

/** Each is far above what real corpora hold, and low enough to refuse before memory runs out. */
export const LIMITS = {
  /** Characters of one text, or of a file that is read whole. */
  document: MAX_DOCUMENT_LENGTH,
  /** Characters of one text in CoNLL-U, where each word takes hundreds of bytes of memory. */
  annotatedDocument: 20 * MB,
  /** Bytes of one JSON line or one mail. */
  record: 64 * MB,
  /** Bytes of a JSON array, or of a workbook unpacked. */
  wholeTable: 200 * MB,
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

export function tooDeep(where: string): InputError {
  return new InputError(
    `${where} is nested more than ${LIMITS.nesting} levels deep, which is the limit. Flatten or remove that part.`,
  );
}
