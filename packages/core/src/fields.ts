import type { Document } from './contracts/document.js';

/** A column's name without its letter case, spacing, hyphens and underscores. */
export function fieldKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_\-\ufeff]+/g, '');
}

function rawField(document: Document, name: string): unknown {
  const { meta = {} } = document;
  if (Object.hasOwn(meta, name)) return meta[name];
  const key = fieldKey(name);
  if (key === 'id' || key === 'author' || key === 'language' || key === 'time') return document[key];
  const spelling = Object.keys(meta).find((candidate) => fieldKey(candidate) === key);
  return spelling === undefined ? undefined : meta[spelling];
}

/** A field's value as trimmed text, however its name is spelled. A blank is undefined. */
export function fieldOf(document: Document, name: string): string | undefined {
  const value = rawField(document, name);
  if (typeof value === 'string') return value.trim() || undefined;
  return typeof value === 'number' || typeof value === 'boolean' ? String(value) : undefined;
}

// What spreadsheets, R, pandas, Weka and SPSS write in place of a value.
const MISSING = /^(?:#?n\/a|na|nan|null|\?|\.)$/i;

export function isLabelled(label: string | undefined): label is string {
  return label !== undefined && (label.length > 4 || !MISSING.test(label));
}

/** Its own key already, as most labels and authors' ids are. */
const PLAIN = /^[a-z\d_-]*$/;

/**
 * What makes two spellings one label, or one author. Letter case and spacing do not count, nor does a full stop
 * after a word, or the `.0` that pandas gives a whole number.
 */
export function labelKey(label: string): string {
  if (PLAIN.test(label)) return label;
  return label
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/(?<=\p{L})\.$/u, '')
    .replace(/^(-?\d+)\.00?$/, '$1');
}

const GENDER_SPELLINGS = new Map([
  ...['f', 'woman', 'women', 'ж', 'жен', 'женский', 'женщина'].map(
    (spelling) => [spelling, 'female'] as const,
  ),
  ...['m', 'man', 'men', 'м', 'муж', 'мужской', 'мужчина'].map((spelling) => [spelling, 'male'] as const),
]);

/** What makes two values one class: their `labelKey`, and that a typed table may have `F` beside `female`. */
export function classKey(label: string): string {
  const key = labelKey(label);
  return GENDER_SPELLINGS.get(key) ?? key;
}
