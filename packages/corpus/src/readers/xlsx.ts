import type { Reader } from '@stylome/core';
import { z } from 'zod';
import { inBatches } from '../batches.js';
import { headerOption, tableDocuments } from '../records/table.js';
import { findColumn } from '../records/columns.js';
import { headerPlace } from '../records/header.js';
import type { Row } from '../records/rows.js';
import { holdsNumbers, textNamesOf } from '../records/text-columns.js';
import { isWorkbook, readSheets } from '../records/workbook.js';

const options = z.strictObject({
  sheet: z.coerce
    .string()
    .optional()
    .describe('The sheet to read; by default, every visible sheet with a text column'),
  header: headerOption,
});

/** A sheet of marks may have the same headings as that of the essays. */
function hasTexts(rows: readonly Row[], names: readonly string[]): boolean {
  const place = headerPlace(rows, names);
  return place >= 0 && !holdsNumbers(rows.slice(place + 1), findColumn(rows[place].cells, names));
}

export const xlsx: Reader<z.infer<typeof options>> = {
  id: 'xlsx',
  description: 'Excel workbooks: one document in each row',
  options,
  accepts: isWorkbook,
  async *read(files, { sheet, header }, context) {
    for await (const file of files) {
      const { sheets, dropped } = await readSheets(
        file,
        (rows) => hasTexts(rows, textNamesOf(context)),
        sheet,
      );
      if (Object.keys(dropped).length > 0) yield { documents: [], dropped };
      for (const { name, rows } of sheets) {
        const origin =
          sheets.length > 1
            ? { path: `${file.path}:${name}`, location: `${file.location}, sheet ${name}` }
            : file;
        for await (const batch of tableDocuments([rows], origin, context, header))
          yield* inBatches(batch.documents, { ...batch.dropped });
      }
    }
  },
};
