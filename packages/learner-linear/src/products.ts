import type { SparseMatrix } from '@stylome/core';
import { addRow, dotRow } from './kernels.js';

/** Whether all rows have the same columns in the same order, as dense packs give them. */
function isAligned({ rowCount, starts, ends, columns }: SparseMatrix): boolean {
  const first = columns.subarray(starts[0], ends[0]);
  for (let row = 1; row < rowCount; row++) {
    const start = starts[row];
    if (ends[row] - start !== first.length) return false;
    for (let at = 0; at < first.length; at++) if (columns[(start + at) | 0] !== first[at]) return false;
  }
  return true;
}

/** A matrix times a vector, from either side. Aligned rows go four at a time, and share each weight's read. */
export class Products {
  private readonly matrix: SparseMatrix;
  /** The columns of every row, and how many rows go in fours: none, unless they are aligned. */
  private readonly shared: Int32Array;
  private readonly blocked: number;
  /** Weights, or what is added to them, in the order of `shared`. */
  private readonly gathered: Float64Array;

  constructor(matrix: SparseMatrix) {
    this.matrix = matrix;
    this.shared = matrix.columns.subarray(matrix.starts[0], matrix.ends[0]);
    this.blocked = isAligned(matrix) ? matrix.rowCount & ~3 : 0;
    this.gathered = new Float64Array(this.shared.length);
  }

  /** Sets each row's score to the row times `weights`. */
  dotRows(weights: Float32Array, scores: Float64Array): void {
    const { matrix, shared, blocked, gathered } = this;
    for (let at = 0; at < shared.length; at++) gathered[at] = weights[shared[at]];
    for (let row = 0; row < blocked; row += 4) this.dotFour(row, scores);
    for (let row = blocked; row < matrix.rowCount; row++) scores[row] = dotRow(matrix, row, weights);
  }

  /** Adds each row, times its factor, to `weights`. */
  addRows(factors: Float64Array, weights: Float32Array): void {
    const { matrix, shared, blocked, gathered } = this;
    gathered.fill(0);
    for (let row = 0; row < blocked; row += 4) this.addFour(row, factors);
    for (let at = 0; at < shared.length; at++) weights[shared[at]] += gathered[at];
    for (let row = blocked; row < matrix.rowCount; row++)
      if (factors[row] !== 0) addRow(matrix, row, factors[row], weights);
  }

  private dotFour(row: number, scores: Float64Array): void {
    const { gathered } = this;
    const { starts, values } = this.matrix;
    const first = starts[row];
    const second = starts[row + 1];
    const third = starts[row + 2];
    const fourth = starts[row + 3];
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let at = 0, end = gathered.length | 0; at < end; at++) {
      const weight = gathered[at];
      a += weight * values[(first + at) | 0];
      b += weight * values[(second + at) | 0];
      c += weight * values[(third + at) | 0];
      d += weight * values[(fourth + at) | 0];
    }
    scores[row] = a;
    scores[row + 1] = b;
    scores[row + 2] = c;
    scores[row + 3] = d;
  }

  private addFour(row: number, factors: Float64Array): void {
    const { gathered } = this;
    const { starts, values } = this.matrix;
    const first = starts[row];
    const second = starts[row + 1];
    const third = starts[row + 2];
    const fourth = starts[row + 3];
    const a = factors[row];
    const b = factors[row + 1];
    const c = factors[row + 2];
    const d = factors[row + 3];
    for (let at = 0, end = gathered.length | 0; at < end; at++) {
      const pair = a * values[(first + at) | 0] + b * values[(second + at) | 0];
      gathered[at] += pair + c * values[(third + at) | 0] + d * values[(fourth + at) | 0];
    }
  }
}
