import { isUtf8 } from 'node:buffer';
import type { Reader } from '@stylome/core';
import { inBatches } from '../batches.js';
import { LIMITS } from '../limits.js';
import { findColumn, namesOf, type RecordSettings } from '../records/columns.js';
import { isObject, objectReader, parseJson } from '../records/json.js';
import { wholeBuffer } from '../sources/chunks.js';
import { notUtf8 } from '../sources/decode.js';

/** The array itself, the one array of objects in a wrapper like `{"data": […]}`, or a lone document. */
function recordsIn(value: unknown, settings: RecordSettings): readonly unknown[] {
  if (Array.isArray(value)) return value;
  if (!isObject(value) || findColumn(Object.keys(value), namesOf('text', settings).slice(0, 1)) >= 0)
    return [value];
  const lists = Object.values(value).filter((field) => Array.isArray(field) && isObject(field[0]));
  return lists.length === 1 ? (lists[0] as unknown[]) : [value];
}

export const json: Reader = {
  id: 'json',
  description: 'A JSON array of objects',
  accepts(path, opening) {
    if (/^\s*(\[\s*\{\s*"|\{\s*\n\s*")/.test(opening)) return true;
    const wrapsList = /^\s*\{[^\n]*?:\s*\[\s*\{/.test(opening) && !/\n\s*\{/.test(opening);
    return /\.json$/i.test(path) && (wrapsList || !/^\s*\{/.test(opening));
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
