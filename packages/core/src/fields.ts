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

/** What makes two spellings one label, or one author: letter case, spacing and a full stop after a word do not count. */
export function labelKey(label: string): string {
  return label
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/(?<=\p{L})\.$/u, '');
}
