import { fieldKey, InputError, sum } from '@stylome/core';
import { COMMON_NAMES, findColumn, missingColumn, type RecordSettings } from './columns.js';
import type { Row } from './rows.js';

const NUMBERED = COMMON_NAMES.text.map((name) => `${name}1`);
/** A column this many times as long as the one with a likely name may be the real text. */
const FAR_LONGER = 3;

/** The names by which a table's header is known. */
export function textNamesOf({ columns }: RecordSettings): readonly string[] {
  const given = columns?.text;
  return given === undefined ? [...COMMON_NAMES.text, ...NUMBERED] : [given, given.split(',')[0]];
}

function spacesIn(rows: readonly Row[], column: number): number {
  return sum(rows.slice(0, 200).map(({ cells }) => (cells[column] ?? '').trim().split(' ', 1000).length - 1));
}

export function holdsNumbers(rows: readonly Row[], column: number): boolean {
  const filled = rows.map(({ cells }) => cells[column]?.trim()).filter(Boolean);
  return filled.length > 0 && filled.every((cell) => /^(?:[-\d.,]+|NA)$/.test(cell));
}

/** A name such as `comment` may be the coder's remark on a text in a column of an unknown name. */
function assertUnrivalled(
  header: readonly string[],
  chosen: readonly number[],
  body: readonly Row[],
  location: string,
): void {
  if (!/^(?:comment|review|document)/.test(fieldKey(header[chosen[0]]))) return;
  const least =
    FAR_LONGER * Math.max(body.slice(0, 200).length, ...chosen.map((column) => spacesIn(body, column)));
  const rival = header.find((_, column) => spacesIn(body, column) > least);
  if (rival === undefined) return;
  throw new InputError(
    `${location} may have its texts under "${header[chosen[0]]}" or under "${rival}", which is far longer. Say which with --text-column.`,
  );
}

/** The columns that hold texts: those that were named, or one with a likely name and any that number on from it. */
export function textColumns(
  header: readonly string[],
  body: readonly Row[],
  settings: RecordSettings,
  location: string,
): number[] {
  const given = settings.columns?.text;
  const likeliest = findColumn(header, textNamesOf(settings));
  if (likeliest < 0) throw missingColumn(location, 'text', header, settings);
  if (given !== undefined) {
    if (findColumn(header, [given]) >= 0) return [likeliest];
    return given.split(',').map((text) => {
      const column = findColumn(header, [text]);
      if (column < 0) throw missingColumn(location, 'text', header, { columns: { text } });
      return column;
    });
  }
  if (fieldKey(header[likeliest]) === 'text') return [likeliest];
  const stemOf = (name: string): string => fieldKey(name).replace(/\d+$/, '');
  const series = [...header.keys()].filter(
    (column) =>
      column === likeliest ||
      (stemOf(header[column]) === stemOf(header[likeliest]) && !holdsNumbers(body, column)),
  );
  assertUnrivalled(header, series, body, location);
  return series;
}
