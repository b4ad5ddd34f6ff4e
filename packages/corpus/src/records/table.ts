import { type Document, type DocumentBatch, type SourceFile, withStandIn } from '@stylome/core';
import { z } from 'zod';
import type { RecordSettings } from './columns.js';
import { recordReader } from './documents.js';
import { splitHeader } from './header.js';
import { assertDistinct, assertFits, type Row, tidyCells } from './rows.js';
import { textColumns } from './text-columns.js';

/** Rows with something in them. The first piece holds the header, if there is one. */
export type RowPieces = AsyncIterable<readonly Row[]> | Iterable<readonly Row[]>;

export const headerOption = z
  .string()
  .optional()
  .describe('Names for the columns of a table that has no header, as in id,gender,text');

type Origin = Pick<SourceFile, 'path' | 'location'>;

const TOTALS = /^\s*(totals?|sum|mean|average|итого|всего|среднее|summe|gesamt)\s*:?\s*$/i;

function isTotals({ cells }: Row, columns: readonly number[]): boolean {
  if (!TOTALS.test(cells[0] ?? '')) return false;
  const hasText = columns.some((column) => /\p{L}/u.test(cells[column] ?? '') && !TOTALS.test(cells[column]));
  return !hasText && cells.some((cell) => /^-?\d/.test(cell));
}

/** Settles what the columns are from the first rows, and gives the function that reads any rows. */
function rowsReader(
  header: readonly string[],
  body: readonly Row[],
  { path, location }: Origin,
  settings: RecordSettings,
): (rows: readonly Row[]) => DocumentBatch {
  assertDistinct(header, location);
  const columns = textColumns(header, body, settings, location);
  let line = 0;
  let count = 0;
  const origin = { path, where: () => (line ? `${location}, line ${line}` : location) };
  const readers = columns.map((own) => {
    const names = header.map((name, place) => (place === own || !columns.includes(place) ? name : ''));
    return recordReader(
      names,
      { ...settings, columns: { ...settings.columns, text: header[own] } },
      origin,
      0,
    );
  });

  function documentsOf(row: Row): Document | Document[] {
    assertFits(row, header, location);
    line = row.line;
    count++;
    const documents = readers.map((read, at) => read(tidyCells(row, columns[at]), count));
    if (documents.length === 1) return documents[0];
    // A row with several texts is one person's.
    return documents.map(withStandIn).map((document, at) => {
      const column = header[columns[at]].trim();
      return { ...document, id: `${document.id}:${column}`, meta: { column, ...document.meta } };
    });
  }

  // Files that were joined end to end repeat their header, and one merged over two rows repeats in part.
  const isHeader = ({ cells }: Row): boolean =>
    cells[columns[0]] === header[columns[0]] &&
    header.filter((name, place) => name && name === cells[place]).length > 1;
  return (rows) => {
    const records = rows.filter((row) => !isHeader(row));
    const kept = records.filter((row) => !isTotals(row, columns));
    const documents = kept.flatMap(documentsOf);
    const totals = records.length - kept.length;
    return totals > 0 ? { documents, dropped: { 'row of totals': totals } } : { documents };
  };
}

/** Turns the rows of a table, from any kind of file, into documents. */
export async function* tableDocuments(
  pieces: RowPieces,
  origin: Origin,
  settings: RecordSettings,
  givenHeader?: string,
): AsyncIterable<DocumentBatch> {
  let read: ReturnType<typeof rowsReader> | undefined;
  for await (let rows of pieces) {
    if (rows.length === 0) continue;
    if (!read) {
      const [header, body] = splitHeader(rows, origin.location, settings, givenHeader);
      read = rowsReader(header, body, origin, settings);
      rows = body;
    }
    const batch = read(rows);
    if (batch.documents.length > 0 || batch.dropped) yield batch;
  }
}
