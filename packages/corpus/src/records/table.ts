import {
  type Document,
  type DocumentBatch,
  fieldKey,
  InputError,
  labelKey,
  type SourceFile,
} from '@stylome/core';
import { z } from 'zod';
import { findColumn, listNames, missingColumn, namesOf, type RecordSettings } from './columns.js';
import { recordReader } from './documents.js';

export interface Row {
  readonly cells: readonly string[];
  /** The line or row at which it starts, from 1. */
  readonly line: number;
  /** Whether 1,234 is known to be a fraction, as it is between semicolons. */
  readonly decimalComma?: boolean;
}

/** Rows with something in them. The first piece holds the header, if there is one. */
export type RowPieces = AsyncIterable<readonly Row[]> | Iterable<readonly Row[]>;

export const HEADER_SEARCH_ROWS = 50;

export const headerOption = z
  .string()
  .optional()
  .describe('Names for the columns of a table that has no header, as in id,gender,text');

/** How R, pandas, SQL and spreadsheets write a missing value. */
const MISSING = /^\s*(NA|[Nn]\/[Aa]|NaN|nan|NULL|null|#N\/A|#[A-Z/0]+[!?])\s*$/;

/** A row's cells with missing values blank, and numbers spelled as JavaScript reads them. */
export function tidyCells({ cells, decimalComma }: Row, textColumn: number = -1): string[] {
  const fraction = decimalComma ? /^-?\d+,\d+$/ : /^-?(0,\d+|\d+,(\d\d?|\d{4,}))$/;
  return cells.map((cell, place) => {
    if (place === textColumn || cell.length > 30) return cell;
    if (MISSING.test(cell)) return '';
    if (!/[,−０-９]/.test(cell)) return cell;
    const plain = cell.normalize('NFKC').replace('−', '-').trim();
    return fraction.test(plain) || /^-?[\d.]+$/.test(plain) ? plain.replace(',', '.') : cell;
  });
}

export function filledCells(cells: readonly string[]): number {
  return cells.filter((cell) => cell.trim() !== '').length;
}

/** The first row that has one of the names and is wider than any title above it, or -1. */
export function findHeader(rows: readonly (readonly string[])[], names: readonly string[]): number {
  const sample = rows.slice(0, HEADER_SEARCH_ROWS);
  let lone = -1;
  let widest = 0;
  for (const [place, cells] of sample.entries()) {
    const width = filledCells(cells);
    if (
      width > widest &&
      findColumn(
        cells.filter((cell) => cell.length < 200),
        names,
      ) >= 0
    ) {
      if (width > 1) return place;
      lone = place;
    }
    widest = Math.max(widest, width);
  }
  return lone;
}

/** Two columns are a text and its label if the first row's label is one that others have too. */
function impliedHeader(rows: readonly Row[], label: string | undefined): string[] | undefined {
  if (!label || rows.length < 2 || rows.some(({ cells }) => cells.length !== 2)) return undefined;
  const size = (column: number): number => rows.reduce((sum, { cells }) => sum + cells[column].length, 0);
  const column = size(0) < size(1) ? 0 : 1;
  const [first, ...others] = rows.map(({ cells }) => labelKey(cells[column]));
  if (!others.includes(first) && !/^-?\d+(\.\d+)?$/.test(first)) return undefined;
  return column === 0 ? [label, 'text'] : ['text', label];
}

function splitHeader(
  rows: readonly Row[],
  location: string,
  settings: RecordSettings,
  given?: string,
): [readonly string[], readonly Row[]] {
  if (given) return [given.split(','), rows];
  const place = findHeader(
    rows.map(({ cells }) => cells),
    namesOf('text', settings),
  );
  if (place >= 0) return [rows[place].cells, rows.slice(place + 1)];
  const implied = settings.columns?.text === undefined ? impliedHeader(rows, settings.label) : undefined;
  if (implied) return [implied, rows];
  const widest = rows
    .slice(0, HEADER_SEARCH_ROWS)
    .reduce((best, row) => (filledCells(row.cells) > filledCells(best.cells) ? row : best));
  const { message } = missingColumn(location, 'text', widest.cells, settings);
  const reader = /\.xls.$/i.test(location) ? 'xlsx' : 'csv';
  throw new InputError(
    `${message} If the table has no header, name its columns, as in --set ${reader}.header=id,gender,text.`,
  );
}

export function assertDistinct(header: readonly string[], location: string): void {
  const keys = header.map(fieldKey);
  const repeated = header.find((_, place) => keys[place] !== '' && keys.indexOf(keys[place]) < place);
  if (repeated)
    throw new InputError(`${location} has two columns named "${repeated.trim()}". Rename or remove one.`);
}

export function assertFits({ cells, line }: Row, header: readonly string[], location: string): void {
  if (cells.length <= header.length || filledCells(cells.slice(header.length)) === 0) return;
  throw new InputError(
    `${location}, line ${line} has ${cells.length} cells, and the header has ${header.length} (${listNames(header)}). ` +
      'Put double quotes around a text that holds the separator.',
  );
}

/** Turns the rows of a table, from any kind of file, into documents. */
export async function* tableDocuments(
  pieces: RowPieces,
  { path, location }: Pick<SourceFile, 'path' | 'location'>,
  settings: RecordSettings,
  givenHeader?: string,
): AsyncIterable<DocumentBatch> {
  let read: ((rows: readonly Row[]) => Document[]) | undefined;
  for await (let rows of pieces) {
    if (rows.length === 0) continue;
    if (!read) {
      const [header, body] = splitHeader(rows, location, settings, givenHeader);
      assertDistinct(header, location);
      const textColumn = findColumn(header, namesOf('text', settings));
      let line = 0;
      let count = 0;
      const readRecord = recordReader(
        header,
        settings,
        { path, where: () => (line ? `${location}, line ${line}` : location) },
        0,
      );
      // Files that were joined end to end repeat their header.
      const isHeader = ({ cells }: Row): boolean =>
        header.length > 1 && header.every((name, place) => name === cells[place]);
      read = (some) =>
        some
          .filter((row) => !isHeader(row))
          .map((row) => {
            assertFits(row, header, location);
            line = row.line;
            return readRecord(tidyCells(row, textColumn), ++count);
          });
      rows = body;
    }
    const documents = read(rows);
    if (documents.length > 0) yield { documents };
  }
}
