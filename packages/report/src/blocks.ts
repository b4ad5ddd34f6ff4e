import type { Interval } from '@stylome/core';

/** A measured figure. A plain number in a table is a count or a setting, and is not rounded. */
export interface Estimate {
  readonly value: number;
  readonly interval?: Interval;
}

export type Cell = string | number | Estimate | null | undefined;

export interface Table {
  readonly kind: 'table';
  /** Unique, and safe as a file's name: it holds none of the user's text. */
  readonly name: string;
  readonly caption: string;
  readonly header: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

export interface Chart {
  readonly kind: 'chart';
  readonly caption: string;
  /** Gives the SVG. The tables alone need no drawing, so it waits until it is called. */
  readonly draw: () => string;
}

/** The report before it has a format. Every string is plain text. */
export type Block =
  | Table
  | Chart
  | { readonly kind: 'heading' | 'paragraph'; readonly text: string }
  | { readonly kind: 'list' | 'cautions'; readonly items: readonly string[] }
  | { readonly kind: 'row'; readonly blocks: readonly Block[] }
  | { readonly kind: 'fold'; readonly title: string; readonly blocks: readonly Block[] };

export interface Section {
  readonly title: string;
  /** How to read it. */
  readonly guide?: string;
  readonly blocks: readonly Block[];
  /** Its sentences for the summary. */
  readonly findings?: readonly string[];
}

export type Column<Row> = readonly [title: string, cell: (row: Row) => Cell];

/** Leaves out the columns that are empty in every row, and the table if it has no rows. */
export function table<Row>(
  name: string,
  caption: string,
  rows: readonly Row[],
  columns: readonly Column<Row>[],
): Table[] {
  if (rows.length === 0) return [];
  const filled = columns.filter(([, cell]) => rows.some((row) => (cell(row) ?? null) !== null));
  const header = filled.map(([title]) => title);
  return [
    { kind: 'table', name, caption, header, rows: rows.map((row) => filled.map(([, cell]) => cell(row))) },
  ];
}

export function estimate(value: number | null | undefined, interval?: Interval): Estimate | null {
  return value === null || value === undefined ? null : { value, interval };
}

export function chart(caption: string, draw: () => string): Chart {
  return { kind: 'chart', caption, draw };
}

export function heading(text: string): Block {
  return { kind: 'heading', text };
}

export function paragraph(text: string): Block {
  return { kind: 'paragraph', text };
}

export function list(items: readonly string[], kind: 'list' | 'cautions' = 'list'): Block[] {
  return items.length > 0 ? [{ kind, items }] : [];
}

/** Blocks that the reader opens on demand. */
export function fold(title: string, blocks: readonly Block[]): Block[] {
  return blocks.length > 0 ? [{ kind: 'fold', title, blocks }] : [];
}

export function tablesIn(blocks: readonly Block[]): Table[] {
  return blocks.flatMap((block) =>
    block.kind === 'table' ? [block] : 'blocks' in block ? tablesIn(block.blocks) : [],
  );
}
