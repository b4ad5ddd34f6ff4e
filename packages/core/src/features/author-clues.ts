import type { Document } from '../contracts/document.js';
import { namedAuthorOf } from '../documents.js';
import { fieldOf, isLabelled, labelKey } from '../fields.js';
import { hashString } from '../text/hash.js';

/**
 * What may show who wrote the documents that name no author: their other fields, and the parts of their ids, as
 * in `austen_emma.txt`. Under each clue's description is a hash of its value in each row, or 0.
 */
export type AuthorClues = ReadonlyMap<string, Int32Array>;

const ID_PARTS = 4;
/** Only so many fields of a document are looked at, since a survey can have thousands. */
const MOST_FIELDS = 40;
const LONGEST_NAME = 200;

/** These go with a label, and are nobody's own. */
const AGE_FIELD = /(?:^|[^a-z])(?:age|born|birth|birthyear)(?:$|[^a-z])|возраст|рожд/i;
const HONORIFIC = /^(?:mrs?|ms|mx|miss|sir|dr|prof|rev|lady|lord|herr|frau|mme|mlle|sra?|srta)\.?$/i;

export function fieldClue(name: string): string {
  return `the field "${name}"`;
}

export function authorCluesOf(documents: readonly Document[]): AuthorClues {
  const clues = new Map<string, Int32Array>();
  const blank = (): Int32Array => new Int32Array(documents.length);
  function note(clue: string, row: number, value: string | undefined): void {
    if (isLabelled(value) && value.length <= LONGEST_NAME && !HONORIFIC.test(value))
      clues.getOrInsertComputed(clue, blank)[row] = hashString(labelKey(value))[0] || 1;
  }
  for (const [row, document] of documents.entries()) {
    if (namedAuthorOf(document) !== undefined) continue;
    for (const name of Object.keys(document.meta ?? {}).slice(0, MOST_FIELDS))
      if (!AGE_FIELD.test(name)) note(fieldClue(name), row, fieldOf(document, name));
    const fileName = document.id.split(/[\\/]/).at(-1);
    const parts = fileName?.match(/[\p{L}\p{M}]+|\d+/gu) ?? [];
    for (const [place, part] of parts.slice(0, ID_PARTS).entries())
      note(`part ${place + 1} of the id or file name`, row, part);
  }
  return clues;
}
