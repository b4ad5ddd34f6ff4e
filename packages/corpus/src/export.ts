import { type Document, fieldKey } from '@stylome/core';

/** One line of JSON Lines, with its line end, that reads back as the same document without its annotations. */
export function jsonLine({ id, author, time, language, meta = {}, text }: Document): string {
  const own = { id, author, time: time === undefined ? undefined : new Date(time).toISOString(), language };
  const taken = new Set(
    Object.entries({ ...own, text }).flatMap(([name, value]) => (value === undefined ? [] : name)),
  );
  // A field that shares a part's name, as when --text-column chose another, is kept under a new one.
  const fields = Object.entries(meta).map(([name, value]) => [
    taken.has(fieldKey(name)) ? `source_${name}` : name,
    value,
  ]);
  return `${JSON.stringify({ ...own, ...Object.fromEntries(fields), text })}\n`;
}
