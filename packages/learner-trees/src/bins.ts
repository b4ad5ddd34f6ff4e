import { ColumnSubset, type SparseMatrix } from '@stylome/core';

/** One bit of an integer for each bin says which bins a node's rows fill. */
export const BIN_COUNT = 32;
const MAX_CELLS = 2 ** 27;

/** A matrix's used columns, here called features, with each value replaced by its bin. */
export interface Bins {
  readonly rowCount: number;
  readonly columnCount: number;
  readonly features: ColumnSubset;
  /** At `feature * rowCount + row`. */
  readonly cells: Uint8Array;
  /** At `feature * BIN_COUNT + bin`: the highest value that falls in the bin. */
  readonly limits: Float32Array;
  /** For each feature: its highest bin. */
  readonly tops: Uint8Array;
}

/** Bins of about equal size. A value that fills more than a bin leaves the other bins to the rest. */
function writeLimits(sorted: Float32Array, limits: Float32Array): void {
  const distinct = sorted.reduce((count, value, at) => count + Number(value !== sorted[at - 1]), 0);
  let bin = 0;
  let binStart = 0;
  for (let at = 1; at < sorted.length && bin < BIN_COUNT - 1; at++) {
    if (sorted[at] === sorted[at - 1]) continue;
    const size = distinct <= BIN_COUNT ? 1 : Math.ceil((sorted.length - binStart) / (BIN_COUNT - bin));
    const startsLongRun = sorted[at] === sorted[at + size - 1];
    if (at - binStart < size && !startsLongRun) continue;
    const middle = Math.fround((sorted[at - 1] + sorted[at]) / 2);
    limits[bin++] = middle < sorted[at] ? middle : sorted[at - 1];
    binStart = at;
  }
}

function binOf(limits: Float32Array, first: number, value: number): number {
  let bin = 0;
  for (let step = BIN_COUNT >> 1; step > 0; step >>= 1)
    bin += step * Number(value > limits[first + bin + step - 1]);
  return bin;
}

/** The entries, regrouped by feature. */
function transpose(
  matrix: SparseMatrix,
  { columns, places }: ColumnSubset,
): { bounds: Int32Array; rows: Int32Array; values: Float32Array } {
  const bounds = new Int32Array(columns.length + 1);
  for (let row = 0; row < matrix.rowCount; row++)
    for (let at = matrix.starts[row]; at < matrix.ends[row]; at++) bounds[places[matrix.columns[at]] + 1]++;
  for (let feature = 0; feature < columns.length; feature++) bounds[feature + 1] += bounds[feature];
  const next = bounds.slice();
  const rows = new Int32Array(bounds[columns.length]);
  const values = new Float32Array(rows.length);
  for (let row = 0; row < matrix.rowCount; row++) {
    for (let at = matrix.starts[row]; at < matrix.ends[row]; at++) {
      const place = next[places[matrix.columns[at]]]++;
      rows[place] = row;
      values[place] = matrix.values[at];
    }
  }
  return { bounds, rows, values };
}

export function binsOf(matrix: SparseMatrix, learner: string): Bins {
  const { rowCount, columnCount } = matrix;
  const features = ColumnSubset.usedBy(matrix, MAX_CELLS, learner);
  const { bounds, rows, values } = transpose(matrix, features);
  const cells = new Uint8Array(features.columns.length * rowCount);
  const limits = new Float32Array(features.columns.length * BIN_COUNT).fill(Infinity);
  const tops = new Uint8Array(features.columns.length);
  const sorted = new Float32Array(rowCount);
  for (let feature = 0; feature < features.columns.length; feature++) {
    const first = feature * BIN_COUNT;
    sorted.fill(0).set(values.subarray(bounds[feature], bounds[feature + 1]));
    writeLimits(sorted.sort(), limits.subarray(first));
    tops[feature] = binOf(limits, first, sorted[rowCount - 1]);
    const column = cells.subarray(feature * rowCount, (feature + 1) * rowCount).fill(binOf(limits, first, 0));
    for (let at = bounds[feature]; at < bounds[feature + 1]; at++)
      column[rows[at]] = binOf(limits, first, values[at]);
  }
  return { rowCount, columnCount, features, cells, limits, tops };
}
