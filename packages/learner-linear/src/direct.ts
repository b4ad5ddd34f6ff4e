import { sum, type TrainingSet } from '@stylome/core';
import { addProducts, PANEL_ROWS, TILE } from './gram.js';
import type { Line } from './linear-scorer.js';

/** Up to this many dense features, the exact solution costs little more than L-BFGS's rough one. */
const MOST_FEATURES = 512;
/** Less of a column than this, left over by the columns before it, is rounding error. */
const ROUNDING = 1e-12;

export function suitsDirect({ matrix }: TrainingSet): boolean {
  const entries = sum(matrix.ends) - sum(matrix.starts);
  return matrix.rowCount * matrix.columnCount ** 2 <= MOST_FEATURES * entries;
}

/** The weighted mean of each feature, and then of each list of targets. */
function meansOf({ matrix, weights }: TrainingSet, targets: readonly Float64Array[]): Float64Array {
  const { columns, values, columnCount } = matrix;
  const total = sum(weights);
  const means = new Float64Array(columnCount + targets.length);
  for (let row = 0; row < matrix.rowCount; row++) {
    const share = weights[row] / total;
    for (let at = matrix.starts[row], end = matrix.ends[row]; at < end; at++)
      means[columns[at]] += share * values[at];
    for (let line = 0; line < targets.length; line++) means[columnCount + line] += share * targets[line][row];
  }
  return means;
}

function fillRow(
  { matrix, weights }: TrainingSet,
  targets: readonly Float64Array[],
  means: Float64Array,
  row: number,
  panel: Float64Array,
): void {
  const { columns, values, columnCount } = matrix;
  const place = row % PANEL_ROWS;
  const root = Math.sqrt(weights[row]);
  for (let column = 0; column < means.length; column++)
    panel[column * PANEL_ROWS + place] = -root * means[column];
  for (let at = matrix.starts[row], end = matrix.ends[row]; at < end; at++)
    panel[columns[at] * PANEL_ROWS + place] += root * values[at];
  for (let line = 0; line < targets.length; line++)
    panel[(columnCount + line) * PANEL_ROWS + place] += root * targets[line][row];
}

function dotBefore(gram: Float64Array, first: number, second: number, length: number): number {
  let total = 0;
  for (let at = 0; at < length; at++) total += gram[(first + at) | 0] * gram[(second + at) | 0];
  return total;
}

/** Cholesky's factor, in place. The targets' rows lie below the features', and so get their forward substitution. */
function factorise(gram: Float64Array, width: number, features: number, penalty: number): void {
  for (let column = 0; column < features; column++) {
    const own = column * width;
    const square = gram[own + column];
    const left = Math.max(ROUNDING * square, square - dotBefore(gram, own, own, column));
    const pivot = (gram[own + column] = Math.sqrt(left + penalty));
    for (let row = own + width; row < gram.length; row += width)
      gram[row + column] = (gram[row + column] - dotBefore(gram, own, row, column)) / pivot;
  }
}

/** Ridge regression by its normal equations, for all lists of targets at once. */
export function solveDirect(data: TrainingSet, targets: readonly Float64Array[], penalty: number): Line[] {
  const { rowCount, columnCount } = data.matrix;
  const means = meansOf(data, targets);
  const width = TILE * Math.ceil(means.length / TILE);
  const gram = new Float64Array(width * width);
  const panel = new Float64Array(width * PANEL_ROWS);
  for (let first = 0; first < rowCount; first += PANEL_ROWS) {
    if (first + PANEL_ROWS > rowCount) panel.fill(0);
    for (let row = first; row < Math.min(rowCount, first + PANEL_ROWS); row++)
      fillRow(data, targets, means, row, panel);
    addProducts(panel, gram, width);
  }
  factorise(gram, width, columnCount, penalty);
  return targets.map((_, line) => {
    const weights = gram.subarray((columnCount + line) * width).subarray(0, columnCount);
    let intercept = means[columnCount + line];
    for (let column = columnCount - 1; column >= 0; column--) {
      const weight = (weights[column] /= gram[column * width + column]);
      for (let before = 0; before < column; before++)
        weights[before] -= weight * gram[column * width + before];
      intercept -= Math.fround(weight) * means[column];
    }
    return { weights: Float32Array.from(weights), intercept };
  });
}
