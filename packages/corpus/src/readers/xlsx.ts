import type { Reader } from '@stylome/core';
import { z } from 'zod';
import { inBatches } from '../batches.js';
import { headerOption, tableDocuments } from '../records/table.js';
import { textNamesOf } from '../records/text-columns.js';
import { isWorkbook, readSheets } from '../records/workbook.js';

const options = z.strictObject({
  sheet: z.coerce
    .string()
    .optional()
    .describe('The sheet to read; by default, every visible sheet with a text column'),
  header: headerOption,
});

export const xlsx: Reader<z.infer<typeof options>> = {
  id: 'xlsx',
  description: 'Excel workbooks: one document in each row',
  options,
  accepts: isWorkbook,
  async *read(files, { sheet, header }, context) {
    for await (const file of files) {
      const { sheets, dropped } = await readSheets(file, textNamesOf(context), sheet);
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
