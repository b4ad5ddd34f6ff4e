import type { Reader } from '@stylome/core';
import { z } from 'zod';
import { COMMON_NAMES, findColumn, OTHER_COLUMNS } from '../records/columns.js';
import { delimitedRows } from '../records/delimited.js';
import { findHeader } from '../records/header.js';
import { headerOption, tableDocuments } from '../records/table.js';
import { textNamesOf } from '../records/text-columns.js';

const options = z.strictObject({
  delimiter: z
    .string()
    .min(1)
    .optional()
    .describe('The separator; by default a comma, semicolon, tab or bar is found'),
  header: headerOption,
});

const NAME = /^\s*(?:[\p{L}\p{N}_.#-]{0,60}[\p{L}\p{N}#](?: [\p{L}\p{N}]+)?)?\s*$/u;

/** A header is a row of short names, one of them a text column's. */
function opensWithHeader(opening: string): boolean {
  const rows = opening.split(/[\r\n]+/, 6).map((line) => line.replaceAll('"', '').split(/[,;\t|]/));
  const header = rows[findHeader(rows, COMMON_NAMES.text)] ?? [];
  // "Thanks, post" is prose, so with spaces after the commas one known name is not enough.
  const spaced = header.some((name) => name.startsWith(' '));
  if (spaced && findColumn(header, OTHER_COLUMNS) < 0) return false;
  return header.filter(Boolean).length > 1 && header.every((name) => NAME.test(name));
}

export const csv: Reader<z.infer<typeof options>> = {
  id: 'csv',
  description: 'CSV and TSV: one document in each row',
  options,
  accepts: (path, opening) => /\.(csv|tsv|tab)$/i.test(path) || opensWithHeader(opening),
  async *read(files, { delimiter, header }, context) {
    for await (const file of files) {
      const rows = delimitedRows(file, header ? [] : textNamesOf(context), delimiter?.replace('\\t', '\t'));
      yield* tableDocuments(rows, file, context, header);
    }
  },
};
