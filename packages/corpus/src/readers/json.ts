import { isUtf8 } from 'node:buffer';
import type { Reader } from '@stylome/core';
import { inBatches } from '../batches.js';
import { LIMITS } from '../limits.js';
import { findColumn, namesOf, type RecordSettings } from '../records/columns.js';
import { isObject, objectReader, parseJson } from '../records/json.js';
import { wholeBuffer } from '../sources/chunks.js';
import { notUtf8 } from '../sources/decode.js';

const WRAPS_LIST = /^\s*\{[^\n]*?:\s*\[\s*\{/;
const OPENS_COLUMN = /^\s*\{\s*"[^"]*"\s*:\s*(\[|\{\s*"\d+")/;

/** The rows of a table that is saved column by column, as pandas does. */
function rowsOfColumns(table: Record<string, unknown>): unknown[] | undefined {
  const columns = Object.entries(table) as [string, Record<string, unknown>][];
  if (columns.length < 2 || columns.some(([, cells]) => typeof cells !== 'object' || !cells))
    return undefined;
  const [rows, ...others] = columns.map(([, cells]) => Object.keys(cells));
  if (others.some((keys) => keys.join() !== rows.join())) return undefined;
  return rows.map((row) => Object.fromEntries(columns.map(([name, cells]) => [name, cells[row]])));
}

/** The array itself, the one array of objects in a wrapper like `{"data": […]}`, a table's rows, or a lone document. */
function recordsIn(value: unknown, settings: RecordSettings): readonly unknown[] {
  if (Array.isArray(value)) return value;
  if (!isObject(value)) return [value];
  if (findColumn(Object.keys(value), namesOf('text', settings).slice(0, 1)) >= 0)
    return rowsOfColumns(value) ?? [value];
  const lists = Object.values(value).filter((field) => Array.isArray(field) && isObject(field[0]));
  return lists.length === 1 ? (lists[0] as unknown[]) : [value];
}

export const json: Reader = {
  id: 'json',
  description: 'A JSON array of objects',
  accepts(path, opening) {
    if (/^\s*(\[\s*\{\s*"|\{\s*\n\s*")/.test(opening)) return true;
    const isWhole = (WRAPS_LIST.test(opening) || OPENS_COLUMN.test(opening)) && !/\n\s*\{/.test(opening);
    return /\.json$/i.test(path) && (isWhole || !/^\s*\{/.test(opening));
  },
  async *read(files, _options, context) {
    for await (const file of files) {
      const { path, location } = file;
      const bytes = await wholeBuffer(
        file.utf8(),
        location,
        LIMITS.wholeTable,
        'Save it as JSON Lines, which can be of any size.',
      );
      if (!isUtf8(bytes)) throw notUtf8(location);
      const value = parseJson(
        bytes.toString().trim(),
        () => location,
        'Mend it there or, if it has an object on each line, add --format jsonl.',
      );
      const read = objectReader(context, { path, where: (number) => `${location}, item ${number}` });
      yield* inBatches(recordsIn(value, context).map((record, index) => read(record, index + 1)));
    }
  },
};
