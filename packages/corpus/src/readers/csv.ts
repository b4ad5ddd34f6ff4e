import type { Reader } from '@stylome/core';
import { z } from 'zod';
import { COMMON_NAMES, namesOf } from '../records/columns.js';
import { delimitedRows } from '../records/delimited.js';
import { findHeader, headerOption, tableDocuments } from '../records/table.js';

const options = z.strictObject({
  delimiter: z
    .string()
    .min(1)
    .optional()
    .describe('The separator; by default a comma, semicolon, tab or bar is found'),
  header: headerOption,
});

/** A header is a row of short names, one of them a text column's. Prose has spaces after its commas, and stops. */
function opensWithHeader(opening: string): boolean {
  const lines = opening.split(/[\r\n]+/, 6);
  const rows = lines.map((line) => line.replaceAll('"', '').split(/[,;\t|]/));
  const header = rows[findHeader(rows, COMMON_NAMES.text)] ?? [];
  return (
    header.filter(Boolean).length > 1 &&
    header.every((name) =>
      /^\s*([\p{L}\p{N}_.#-]*[\p{L}\p{N}#]( [\p{L}\p{N}]+)?)?\s*$/u.test(name.slice(0, 100)),
    )
  );
}

export const csv: Reader<z.infer<typeof options>> = {
  id: 'csv',
  description: 'CSV and TSV: one document in each row',
  options,
  accepts: (path, opening) => /\.(csv|tsv|tab)$/i.test(path) || opensWithHeader(opening),
  async *read(files, { delimiter, header }, context) {
    for await (const file of files) {
      const rows = delimitedRows(
        file,
        header ? [] : namesOf('text', context),
        delimiter?.replace('\\t', '\t'),
      );
      yield* tableDocuments(rows, file, context, header);
    }
  },
};
