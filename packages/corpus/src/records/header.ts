import { InputError, labelKey } from '@stylome/core';
import { findColumn, missingColumn, OTHER_COLUMNS, type RecordSettings } from './columns.js';
import { filledCells, type Row } from './rows.js';
import { textNamesOf } from './text-columns.js';

export const HEADER_SEARCH_ROWS = 50;
const LONGEST_NAME = 200;

function hasName(cells: readonly string[], names: readonly string[]): boolean {
  return (
    findColumn(
      cells.filter((cell) => cell.length < LONGEST_NAME),
      names,
    ) >= 0
  );
}

/** Headings for groups of columns leave gaps, which the names in the row below fill. */
function headsGroups(cells: readonly string[], below: readonly string[], names: readonly string[]): boolean {
  const first = cells.findIndex((cell) => cell.trim() !== '');
  const hasGap = cells.some((cell, place) => place > first && cell.trim() === '' && below[place]?.trim());
  const others = below.filter((cell) => !hasName([cell], names));
  return hasGap && others.length < below.length && hasName(others, OTHER_COLUMNS);
}

/** The first row that has one of the names and is wider than any title above it, or -1. */
export function findHeader(rows: readonly (readonly string[])[], names: readonly string[]): number {
  const sample = rows.slice(0, HEADER_SEARCH_ROWS);
  let lone = -1;
  let widest = 0;
  for (const [place, cells] of sample.entries()) {
    const width = filledCells(cells);
    if (width > widest && hasName(cells, names)) {
      if (width > 1) return headsGroups(cells, sample[place + 1] ?? [], names) ? place + 1 : place;
      lone = place;
    }
    widest = Math.max(widest, width);
  }
  return lone;
}

export function headerPlace(rows: readonly Row[], names: readonly string[]): number {
  return findHeader(
    rows.slice(0, HEADER_SEARCH_ROWS).map(({ cells }) => cells),
    names,
  );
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

/** Qualtrics puts each question's wording under its name, and an id under that. */
function withoutWording(body: readonly Row[]): readonly Row[] {
  const ids = body.slice(0, 2).findIndex(({ cells }) => cells.some((cell) => cell.startsWith('{"ImportId"')));
  return body.slice(ids + 1);
}

/** R gives no name to its column of row numbers. */
function withRowNumbers(header: readonly string[], body: readonly Row[]): readonly string[] {
  const isNumbered = ({ cells }: Row): boolean =>
    cells.length === header.length + 1 && /^\d+$/.test(cells[0]);
  return body.length > 1 && body.every(isNumbered) && body[0].cells[0] === '1' ? ['', ...header] : header;
}

export function splitHeader(
  rows: readonly Row[],
  location: string,
  settings: RecordSettings,
  given?: string,
): [readonly string[], readonly Row[]] {
  if (given) return [given.split(','), rows];
  const place = headerPlace(rows, textNamesOf(settings));
  if (place >= 0) {
    const body = withoutWording(rows.slice(place + 1));
    return [withRowNumbers(rows[place].cells, body), body];
  }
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
