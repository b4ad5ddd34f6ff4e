import { type Document, fieldKey } from '@stylome/core';

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

function csvCell(cell: string | number | null | undefined): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  // A leading apostrophe stops a spreadsheet from running the cell as a formula.
  const text = /^(\s*[=+\-@]|[\t\r])/.test(cell) && !NUMBER.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** One line of CSV, with its line end. Text stays text in a spreadsheet, and numbers stay numbers. */
export function csvLine(cells: readonly (string | number | null | undefined)[]): string {
  return `${cells.map(csvCell).join(',')}\n`;
}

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
