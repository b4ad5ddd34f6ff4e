import { csvLine } from '@stylome/core';
import type { Cell, Estimate, Table } from './blocks.js';
import { cellText, printable } from './format.js';

export function isEstimate(cell: Cell): cell is Estimate {
  return typeof cell === 'object' && cell !== null;
}

export function numericColumns({ header, rows }: Table): boolean[] {
  return header.map((_, column) => rows.every((row) => typeof row[column] !== 'string'));
}

/** Figures are not rounded, and an interval's ends have columns of their own. */
export function csvOf({ header, rows }: Table): string {
  const wide = header.map((_, column) =>
    rows.some(({ [column]: cell }) => isEstimate(cell) && cell.interval),
  );
  const titles = header.flatMap((title, column) =>
    wide[column] ? [title, `${title}, low`, `${title}, high`] : [title],
  );
  const lines = rows.map((row) =>
    row.flatMap((cell, column) => {
      const [value, low, high] = isEstimate(cell) ? [cell.value, ...(cell.interval ?? [])] : [cell];
      return wide[column] ? [value, low, high] : [value];
    }),
  );
  return [titles, ...lines].map(csvLine).join('');
}

// Entities, since not every Markdown reader takes a backslash before these. The last two would start a link.
const NEEDS_ENTITY = /[<>&~$@]|:(?=\/\/)|(?<=www)\./gi;

function markdownText(text: string): string {
  return printable(text)
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]|]/g, '\\$&')
    .replace(NEEDS_ENTITY, (mark) => `&#${mark.charCodeAt(0)};`);
}

export function markdownOf(table: Table): string {
  const lines = [
    table.header.map(markdownText),
    numericColumns(table).map((numeric) => (numeric ? '--:' : '---')),
    ...table.rows.map((row) => row.map((cell) => markdownText(cellText(cell)))),
  ];
  return `**${markdownText(table.caption)}**\n\n${lines.map((cells) => `| ${cells.join(' | ')} |\n`).join('')}`;
}
