import { printable } from './output.js';

export type Cell = string | number | null | undefined;

const NUMERIC = /^[-+−]?\d[\d.,e+-]*%?$/;

export function count(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Three decimals, or a dash for a figure that is not defined. */
export function figure(value: number | null | undefined): string {
  return value === null || value === undefined ? '-' : value.toFixed(3);
}

export function withInterval(value: number, [low, high]: readonly [number, number]): string {
  return `${figure(value)} (${figure(low)} to ${figure(high)})`;
}

/** Aligned columns under a header. Columns of numbers align to the right. */
export function table(header: readonly string[], rows: readonly (readonly Cell[])[]): string[] {
  const cells = [header, ...rows].map((row) =>
    header.map((_, column) => printable(String(row[column] ?? ''))),
  );
  const widths = header.map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, row[column].length), 0),
  );
  const numeric = header.map(
    (_, column) =>
      column > 0 && cells.slice(1).every((row) => NUMERIC.test(row[column]) || row[column].length < 2),
  );
  return cells.map((row) =>
    row
      .map((cell, column) => (numeric[column] ? cell.padStart(widths[column]) : cell.padEnd(widths[column])))
      .join('  ')
      .trimEnd(),
  );
}
