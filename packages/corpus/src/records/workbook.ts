import { InputError, messageOf, type SourceFile } from '@stylome/core';
import { LIMITS, tooLarge, tooMany } from '../limits.js';
import { wholeBuffer } from '../sources/chunks.js';
import { zipEntries } from '../sources/unpack.js';
import { filledCells, type Row } from './rows.js';
import { columnNumber, fillMerges, layoutsOf, mergesIn, type SheetLayout } from './sheet-layout.js';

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
    columns = Math.max(columns, columnNumber(letters));
  }
  return rows * columns;
}

/** The workbook library unpacks everything into memory and fills the grid, so both sizes are checked first. */
async function survey(bytes: Buffer, location: string): Promise<Map<string, SheetLayout>> {
  const merges = new Map<string, SheetLayout['merges']>();
  let [workbook, relations] = ['', ''];
  let size = 0;
  for await (const entry of zipEntries(bytes, location, () => undefined)) {
    size += entry.size;
    if (size > LIMITS.wholeTable) throw tooLarge(`${location}, unpacked,`, LIMITS.wholeTable, FIX);
    // Reading an entry through fails if it is larger than it claims.
    const content = await wholeBuffer(entry.chunks, location, entry.size, FIX);
    const name = entry.path.split('/').at(-1) ?? '';
    if (name === 'workbook.xml') workbook = content.toString();
    if (name === 'workbook.xml.rels') relations = content.toString();
    if (!entry.path.includes('worksheets/')) continue;
    const sheet = content.toString('latin1');
    merges.set(name, mergesIn(sheet));
    if (gridSize(sheet) > LIMITS.cells) {
      throw tooMany(
        `A sheet of ${location}`,
        LIMITS.cells,
        'cells',
        `Delete any stray cell far from the table. ${FIX}`,
      );
    }
  }
  return layoutsOf(workbook, relations, merges);
}

/** The named sheet; or else the visible ones that fit; or else the longest. */
export async function readSheets(
  file: SourceFile,
  fits: (rows: readonly Row[]) => boolean,
  wanted?: string,
): Promise<{ sheets: Sheet[]; dropped: Record<string, number> }> {
  const bytes = await wholeBuffer(file.bytes(), file.location, LIMITS.wholeTable, FIX);
  const layouts = await survey(bytes, file.location);
  const { default: readWorkbook } = await import('read-excel-file/node');
  const book = await readWorkbook(bytes, { trim: false }).catch((error: unknown) => {
    throw new InputError(
      `${file.location} cannot be read as a workbook (${messageOf(error)}). Save it again as .xlsx or CSV.`,
    );
  });
  const sheets = book.map(({ sheet: name, data }): Sheet => {
    const grid = data.map((cells) => cells.map(cellText));
    fillMerges(grid, layouts.get(name)?.merges ?? []);
    const rows = grid.map((cells, place) => ({ cells, line: place + 1 }));
    return { name, rows: rows.filter(({ cells }) => filledCells(cells) > 0) };
  });
  if (wanted !== undefined) {
    const sheet = sheets.find(({ name }) => name === wanted);
    if (sheet) return { sheets: [sheet], dropped: {} };
    throw new InputError(
      `${file.location} has no sheet "${wanted}". Its sheets: ${sheets.map(({ name }) => name).join(', ')}.`,
    );
  }
  const visible = sheets.filter(({ name }) => !layouts.get(name)?.hidden);
  const fitting = visible.filter(({ rows }) => fits(rows));
  const chosen =
    fitting.length > 0 ? fitting : visible.toSorted((a, b) => b.rows.length - a.rows.length).slice(0, 1);
  const passed = sheets.filter((sheet) => sheet.rows.length > 0 && !chosen.includes(sheet));
  const reasonFor = (sheet: Sheet): string =>
    `row of the sheet "${sheet.name}", which ${visible.includes(sheet) ? 'has no text column' : 'is hidden'}`;
  return {
    sheets: chosen,
    dropped: Object.fromEntries(passed.map((sheet) => [reasonFor(sheet), sheet.rows.length])),
  };
}
