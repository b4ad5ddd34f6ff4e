import { groupRows, range, sum } from '../arrays.js';
import type { TrainingSet } from '../contracts/learning.js';
import type { SparseMatrix } from '../sparse.js';

/** How the training documents use each column. */
export interface Usage {
  /** The number of documents that have it. */
  readonly documents: Float64Array;
  /** The F statistic of its rate against the label, with authors as the unit. It is t² for two classes. */
  readonly contrasts: Float64Array;
}

interface Writer {
  readonly rows: number[];
  readonly target: number;
}

// Sums for each column, side by side. An author's rate is the share of their documents that have the column.
const [DOCUMENTS, RATES, SQUARES, PROJECTION, WIDTH] = [0, 1, 2, 3, 4];

function writersOf({ authors, targets }: TrainingSet): Writer[] {
  return groupRows(range(authors.length), authors).map((rows) => ({ rows, target: targets[rows[0]] }));
}

/** Counts one row's columns, lists those that were at 0, and returns the list's new length. */
function countRow(
  { starts, ends, columns }: SparseMatrix,
  row: number,
  counts: Int32Array,
  listed: Int32Array,
  from: number,
): number {
  let length = from;
  for (let entry = starts[row], end = ends[row]; entry < end; entry++) {
    const column = columns[entry];
    listed[length] = column;
    length += (counts[column]++ - 1) >>> 31;
  }
  return length;
}

function addWriter(
  sums: Float64Array,
  counts: Int32Array,
  listed: Int32Array,
  share: number,
  direction: number,
): void {
  for (let at = 0; at < listed.length; at++) {
    const column = listed[at];
    const rate = counts[column] * share;
    sums[WIDTH * column + DOCUMENTS] += counts[column];
    sums[WIDTH * column + RATES] += rate;
    sums[WIDTH * column + SQUARES] += rate * rate;
    sums[WIDTH * column + PROJECTION] += rate * direction;
    counts[column] = 0;
  }
}

export function measureUsage(data: TrainingSet): Usage {
  const { matrix, classCount } = data;
  const { columnCount } = matrix;
  const writers = writersOf(data);
  const centre = sum(writers.map(({ target }) => target)) / writers.length;
  // The variance that the label explains is the sum of the rates' squared projections on these directions:
  // one for each class, or the centred numbers.
  const groups =
    classCount > 0
      ? Array.from(range(classCount), (label) => writers.filter(({ target }) => target === label)).filter(
          (group) => group.length > 0,
        )
      : [writers];
  const directionOf = ({ target }: Writer): number => (classCount > 0 ? 1 : target - centre);
  const sums = new Float64Array(WIDTH * columnCount);
  const explained = new Float64Array(columnCount);
  const counts = new Int32Array(columnCount);
  const listed = new Int32Array(columnCount + 1);
  for (const group of groups) {
    for (const writer of group) {
      const length = writer.rows.reduce((from, row) => countRow(matrix, row, counts, listed, from), 0);
      addWriter(sums, counts, listed.subarray(0, length), 1 / writer.rows.length, directionOf(writer));
    }
    const squaredLength = sum(group.map((writer) => directionOf(writer) ** 2)) || 1;
    for (let column = 0; column < columnCount; column++) {
      explained[column] += sums[WIDTH * column + PROJECTION] ** 2 / squaredLength;
      sums[WIDTH * column + PROJECTION] = 0;
    }
  }

  const degrees = Math.max(1, groups.length - 1);
  const documents = new Float64Array(columnCount);
  const contrasts = new Float64Array(columnCount);
  for (let column = 0; column < columnCount; column++) {
    const rate = sums[WIDTH * column + RATES] / writers.length;
    const common = rate * rate * writers.length;
    const between = Math.max(0, explained[column] - (classCount > 0 ? common : 0));
    const within =
      (sums[WIDTH * column + SQUARES] - common - between) / Math.max(1, writers.length - degrees - 1);
    // Authors cannot truly be more alike than their samples of documents allow.
    const sampling = (rate * (1 - rate) * writers.length) / matrix.rowCount;
    documents[column] = sums[WIDTH * column + DOCUMENTS];
    contrasts[column] = between / degrees / Math.max(within, sampling, 1e-9);
  }
  return { documents, contrasts };
}
