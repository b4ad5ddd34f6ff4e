import { InputError, type SourceFile } from '@stylome/core';
import type Papa from 'papaparse';
import { LIMITS, tooLarge } from '../limits.js';
import { findHeader, HEADER_SEARCH_ROWS } from './header.js';
import type { Row } from './rows.js';

const DELIMITERS = [',', ';', '\t', '|'];
const SAMPLE_LENGTH = 1 << 16;
const QUOTE_FIX = 'Close the quote, and write a quote inside a text twice ("").';

/** The separator under which a header with one of the names appears, and that header's width. */
function delimiterByHeader(
  papa: typeof Papa,
  sample: string,
  names: readonly string[],
): { delimiter: string; width: number } {
  const tried = DELIMITERS.map((delimiter) => {
    const { data } = papa.parse<string[]>(sample, { delimiter, newline: '\n', preview: HEADER_SEARCH_ROWS });
    return { delimiter, width: data[findHeader(data, names)]?.length ?? 0 };
  });
  return tried.reduce((best, next) => (next.width > best.width ? next : best));
}

/** Undefined while more of the file could change the answer. */
function chooseDelimiter(
  papa: typeof Papa,
  text: string,
  names: readonly string[],
  ended: boolean,
): string | undefined {
  const sample = (ended ? text : text.slice(0, text.lastIndexOf('\n') + 1)).slice(0, SAMPLE_LENGTH);
  const { delimiter, width } = delimiterByHeader(papa, sample, names);
  if (width > 1) return delimiter;
  if (!ended && text.length < SAMPLE_LENGTH) return undefined;
  // In a table of one column, commas are part of the text.
  if (width === 1) return '\x1f';
  return papa.parse(sample, { delimitersToGuess: DELIMITERS, skipEmptyLines: 'greedy', preview: 10 }).meta
    .delimiter;
}

function linesIn(cells: readonly string[]): number {
  let lines = 1;
  for (const cell of cells)
    for (let at = cell.indexOf('\n'); at >= 0; at = cell.indexOf('\n', at + 1)) lines++;
  return lines;
}

/** Whether a row's lines would each be a whole row, were it not for two stray quotation marks. */
function swallowsRows(cells: readonly string[]): boolean {
  if (cells.length < 3 || linesIn(cells) === 1) return false;
  const lines = cells.join('\t').split('\n');
  return lines.every((line) => line[0] !== '\t' && line.split('\t').length === cells.length);
}

/** The rows of CSV or TSV, as soon as each is whole. `names` are those that mark the header. */
export async function* delimitedRows(
  file: SourceFile,
  names: readonly string[],
  given?: string,
): AsyncIterable<readonly Row[]> {
  const { default: papa } = await import('papaparse');
  let delimiter = given;
  let quoted = true;
  let escapeChar = '"';
  let pending = '';
  let line = 1;

  function take(ended: boolean): Row[] {
    delimiter ??= chooseDelimiter(papa, pending, names, ended);
    if (!delimiter) return [];
    const parser = new papa.Parser({
      delimiter,
      newline: '\n',
      escapeChar,
      fastMode: quoted ? undefined : true,
    });
    const { data, errors, meta } = parser.parse(pending, 0, !ended) as Papa.ParseResult<string[]>;
    const fault = errors.find(({ row = 0 }) => row < data.length);
    if (fault && escapeChar === '"' && pending.includes('\\"')) {
      // R and databases write a quote inside a text with a backslash.
      escapeChar = '\\';
      return take(ended);
    }
    if (delimiter === '\t' && quoted && (fault || data.some(swallowsRows))) {
      // Much TSV has no quoting at all, and then a text may start with a quotation mark.
      quoted = false;
      return take(ended);
    }
    const rows: Row[] = [];
    for (const [place, cells] of data.entries()) {
      if (place === fault?.row)
        throw new InputError(
          `${file.location}, line ${line} has a misplaced or unclosed quote. ${QUOTE_FIX}`,
        );
      if (cells.some((cell) => cell.trim() !== ''))
        rows.push({ cells, line, decimalComma: delimiter === ';' });
      line += linesIn(cells);
    }
    pending = pending.slice(meta.cursor);
    return rows;
  }

  let unparsed = 0;
  for await (const piece of file.strings()) {
    pending += piece;
    unparsed += piece.length;
    // A row of many megabytes is not parsed again for every piece of it.
    if (unparsed * 8 < pending.length && pending.length > 4_000_000 && pending.length <= LIMITS.document)
      continue;
    unparsed = 0;
    yield take(false);
    if (pending.length > LIMITS.document) {
      throw tooLarge(
        `${file.location}, line ${line}: the row`,
        LIMITS.document,
        'Look for an unclosed quote, or split the text.',
      );
    }
  }
  yield take(true);
}
