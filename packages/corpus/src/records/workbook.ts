import { InputError, messageOf, type SourceFile } from '@stylome/core';
import { LIMITS, tooLarge, tooMany } from '../limits.js';
import { wholeBuffer } from '../sources/chunks.js';
import { zipEntries } from '../sources/unpack.js';
import { filledCells, findHeader, type Row } from './table.js';

export interface Sheet {
  readonly name: string;
  readonly rows: readonly Row[];
}

const FIX = 'Save it as CSV, which can be of any size.';

export function isWorkbook(path: string): boolean {
  return /\.xls[xm]$/i.test(path);
}

function cellText(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString();
  // Excel writes a carriage return as _x000D_.
  if (typeof cell === 'string') return cell.replace(/(_x000D_|\r)\n?/g, '\n');
  return typeof cell === 'number' || typeof cell === 'boolean' ? String(cell) : '';
}

/** Rows times columns, up to the furthest cell with something in it. */
function gridSize(sheet: string): number {
  let [rows, columns] = [0, 0];
  for (const [, letters, row] of sheet.matchAll(/ r="([A-Z]{1,3})(\d+)"[^<>/]{0,200}>/g)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      letters.split('').reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}

/** The workbook library unpacks everything into memory and fills the grid, so both sizes are checked first. */
async function assertSmall(bytes: Buffer, location: string): Promise<void> {
  let size = 0;
  for await (const entry of zipEntries(bytes, location, () => undefined)) {
    size += entry.size;
    if (size > LIMITS.wholeTable) throw tooLarge(`${location}, unpacked,`, LIMITS.wholeTable, FIX);
    // Reading an entry through fails if it is larger than it claims.
    const content = await wholeBuffer(entry.chunks, location, entry.size, FIX);
    if (entry.path.includes('worksheets/') && gridSize(content.toString('latin1')) > LIMITS.cells) {
      throw tooMany(
        `A sheet of ${location}`,
        LIMITS.cells,
        'cells',
        `Delete any stray cell far from the table. ${FIX}`,
      );
    }
  }
}

/** The named sheet; or else those whose header has one of the names; or else the longest. */
export async function readSheets(
  file: SourceFile,
  names: readonly string[],
  wanted?: string,
): Promise<Sheet[]> {
  const bytes = await wholeBuffer(file.bytes(), file.location, LIMITS.wholeTable, FIX);
  await assertSmall(bytes, file.location);
  const { default: readWorkbook } = await import('read-excel-file/node');
  const book = await readWorkbook(bytes, { trim: false }).catch((error: unknown) => {
    throw new InputError(
      `${file.location} cannot be read as a workbook (${messageOf(error)}). Save it again as .xlsx or CSV.`,
    );
  });
  const sheets = book.map(({ sheet, data }) => ({
    name: sheet,
    rows: data
      .map((cells, place) => ({ cells: cells.map(cellText), line: place + 1 }))
      .filter(({ cells }) => filledCells(cells) > 0),
  }));
  if (wanted !== undefined) {
    const sheet = sheets.find(({ name }) => name === wanted);
    if (sheet) return [sheet];
    throw new InputError(
      `${file.location} has no sheet "${wanted}". Its sheets: ${sheets.map(({ name }) => name).join(', ')}.`,
    );
  }
  const fitting = sheets.filter(
    ({ rows }) =>
      findHeader(
        rows.map(({ cells }) => cells),
        names,
      ) >= 0,
  );
  return fitting.length > 0 ? fitting : sheets.sort((a, b) => b.rows.length - a.rows.length).slice(0, 1);
}
