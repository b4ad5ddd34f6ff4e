import { fieldKey, InputError } from '@stylome/core';
import { listNames } from './columns.js';

export interface Row {
  readonly cells: readonly string[];
  /** The line or row at which it starts, from 1. */
  readonly line: number;
  /** Whether 1,234 is known to be a fraction, as it is between semicolons. */
  readonly decimalComma?: boolean;
}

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
