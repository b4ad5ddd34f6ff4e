import { type Document, fieldKey } from '@stylome/core';

/** One line of JSON Lines, with its line end, that reads back as the same document without its annotations. */
export function jsonLine({ id, author, time, language, meta = {}, text }: Document): string {
  const date = time === undefined ? undefined : new Date(time).toISOString();
  const parts: unknown[][] = [
    ['id', id],
    ['author', author],
    ['time', date],
    ['language', language],
    ['text', text],
  ];
  const own = parts.filter(([, value]) => value !== undefined);
  // A field that shares a part's name, as when --text-column chose another, is kept under a new one.
  const fields = Object.entries(meta).map(([name, value]) => {
    const key = fieldKey(name);
    return [own.some(([part]) => part === key) ? `source_${name}` : name, value];
  });
  return `${JSON.stringify(Object.fromEntries(own.toSpliced(-1, 0, ...fields)))}\n`;
}
