import type { PipelineSpec } from '../contracts/pipeline.js';
import type { SparseMatrix } from '../sparse.js';
import type { Examples } from './examples.js';

export interface Vocabulary {
  /** The corpus's column for each of the model's. */
  readonly kept: Int32Array;
  /** The model's column for each of the corpus's, or −1. */
  readonly renumbered: Int32Array;
}

/** For each column, two numbers: the last author seen using it, and how many did. */
function countAuthors(
  { matrix, authors }: Examples,
  rows: Int32Array,
): { usage: Int32Array; authorCount: number } {
  const { starts, ends, columns } = matrix;
  const usage = new Int32Array(2 * matrix.columnCount);
  let authorCount = 0;
  let previous = -1;
  for (const row of rows.toSorted((a, b) => authors[a] - authors[b])) {
    if (authors[row] !== previous) authorCount++;
    previous = authors[row];
    markAuthor(usage, columns, starts[row], ends[row], authorCount);
  }
  return { usage, authorCount };
}

function markAuthor(
  usage: Int32Array,
  columns: Int32Array,
  start: number,
  end: number,
  author: number,
): void {
  for (let entry = start; entry < end; entry++) {
    const at = 2 * columns[entry];
    // Authors come in rising order, so the sign bit says whether this one is new: no branch to mispredict.
    usage[at + 1] += (usage[at] - author) >>> 31;
    usage[at] = author;
  }
}

function totalsOf(
  { starts, ends, columns, values, columnCount }: SparseMatrix,
  rows: Int32Array,
): Float64Array {
  const totals = new Float64Array(columnCount);
  for (const row of rows) {
    for (let entry = starts[row]; entry < ends[row]; entry++) totals[columns[entry]] += values[entry];
  }
  return totals;
}

export function fitVocabulary(examples: Examples, rows: Int32Array, spec: PipelineSpec): Vocabulary {
  const { matrix, layout, minCounts } = examples;
  const { usage, authorCount } = countAuthors(examples, rows);
  const { minAuthors: wanted, capacity } = spec.vocabulary;
  const minAuthors = wanted === 'auto' ? Math.min(3, Math.ceil(authorCount / 4)) : wanted;
  const totals = minCounts.some((count) => count > 0) ? totalsOf(matrix, rows) : undefined;
  const used = layout.packs.map(({ id }) => spec.features.some((step) => step.id === id));

  const denseCount = layout.names.length;
  const candidates = new Int32Array(matrix.columnCount);
  let count = 0;
  let denseKept = 0;
  for (let column = 0; column < matrix.columnCount; column++) {
    const pack = layout.packOf[column];
    if (!used[pack]) continue;
    if (column < denseCount) denseKept++;
    else if (usage[2 * column + 1] < minAuthors || (totals && totals[column] < minCounts[pack])) continue;
    candidates[count++] = column;
  }
  if (count - denseKept > capacity) {
    const sparse = candidates.subarray(denseKept, count);
    sparse.sort((a, b) => usage[2 * b + 1] - usage[2 * a + 1] || a - b);
    sparse.subarray(0, capacity).sort();
    count = denseKept + capacity;
  }
  const kept = candidates.slice(0, count);
  const renumbered = new Int32Array(matrix.columnCount).fill(-1);
  for (let column = 0; column < count; column++) renumbered[kept[column]] = column;
  return { kept, renumbered };
}
