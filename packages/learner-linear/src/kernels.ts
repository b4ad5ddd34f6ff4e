import type { SparseMatrix } from '@stylome/core';

// Training spends its time in these loops. Each takes four entries a turn, so that the engine's
// checks are shared and the reads from a wide weight vector overlap.

export function dotRow(matrix: SparseMatrix, row: number, weights: Float32Array): number {
  const { columns, values } = matrix;
  const end = matrix.ends[row];
  let even = 0;
  let odd = 0;
  let at = matrix.starts[row];
  for (const last = end - 3; at < last; at = (at + 4) | 0) {
    const second = (at + 1) | 0;
    const third = (at + 2) | 0;
    const fourth = (at + 3) | 0;
    even += weights[columns[at]] * values[at] + weights[columns[second]] * values[second];
    odd += weights[columns[third]] * values[third] + weights[columns[fourth]] * values[fourth];
  }
  for (; at < end; at++) even += weights[columns[at]] * values[at];
  return even + odd;
}

/** Adds `factor` times a row to `weights`. */
export function addRow(matrix: SparseMatrix, row: number, factor: number, weights: Float32Array): void {
  const { columns, values } = matrix;
  const end = matrix.ends[row];
  let at = matrix.starts[row];
  for (const last = end - 3; at < last; at = (at + 4) | 0) {
    const second = (at + 1) | 0;
    const third = (at + 2) | 0;
    const fourth = (at + 3) | 0;
    weights[columns[at]] += factor * values[at];
    weights[columns[second]] += factor * values[second];
    weights[columns[third]] += factor * values[third];
    weights[columns[fourth]] += factor * values[fourth];
  }
  for (; at < end; at++) weights[columns[at]] += factor * values[at];
}

export function squaredLength(matrix: SparseMatrix, row: number): number {
  const { values } = matrix;
  let total = 0;
  for (let at = matrix.starts[row], end = matrix.ends[row]; at < end; at++) total += values[at] * values[at];
  return total;
}

export function dot(left: Float32Array, right: Float32Array): number {
  let total = 0;
  for (let at = 0; at < left.length; at++) total += left[at] * right[at];
  return total;
}

/** Adds `factor` times `source` to `target`. */
export function addScaled(target: Float32Array, factor: number, source: Float32Array): void {
  for (let at = 0; at < target.length; at++) target[at] += factor * source[at];
}
