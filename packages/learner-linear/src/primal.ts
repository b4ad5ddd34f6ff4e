import { sum } from '@stylome/core';
import { addRow, addScaled, dot, dotRow } from './kernels.js';
import type { Line } from './linear-scorer.js';
import type { Loss } from './losses.js';
import type { Problem } from './problem.js';

const MEMORY = 8;

interface Step {
  readonly move: Float32Array;
  readonly gradientChange: Float32Array;
  readonly product: number;
}

/** The inverse of the Hessian's diagonal, which makes the columns' scales matter little. */
function inverseCurvatures({ matrix, cost, rowWeights, centre }: Problem): Float32Array {
  const { columns, values, columnCount } = matrix;
  const total = sum(rowWeights);
  const squares = Float64Array.from(centre, (middle) => total * middle * middle);
  for (let row = 0; row < matrix.rowCount; row++) {
    const weight = rowWeights[row];
    for (let at = matrix.starts[row], end = matrix.ends[row]; at < end; at++)
      squares[columns[at]] += weight * values[at] * (values[at] - 2 * centre[columns[at]]);
  }
  const inverses = new Float32Array(columnCount + 1);
  for (let column = 0; column < columnCount; column++)
    inverses[column] = 1 / (1 + cost * Math.max(0, squares[column]));
  inverses[columnCount] = 1 / (cost * total);
  return inverses;
}

/** The two-loop recursion of Nocedal and Wright (2006), algorithm 7.4. */
function descentDirection(
  gradient: Float32Array,
  steps: readonly Step[],
  scales: Float32Array,
): Float32Array {
  const direction = gradient.map((slope) => -slope);
  const shares = steps.map(({ move, gradientChange, product }) => {
    const share = dot(move, direction) / product;
    addScaled(direction, -share, gradientChange);
    return share;
  });
  let size = 1;
  if (steps.length > 0) {
    const [{ gradientChange, product }] = steps;
    size = product / gradientChange.reduce((total, change, at) => total + change * change * scales[at], 0);
  }
  for (let at = 0; at < direction.length; at++) direction[at] *= size * scales[at];
  for (let index = steps.length - 1; index >= 0; index--) {
    const { move, gradientChange, product } = steps[index];
    addScaled(direction, shares[index] - dot(gradientChange, direction) / product, move);
  }
  return direction;
}

/** Near the root of a rising function that is `atZero` < 0 at 0, by the secant method within a bracket. */
function rootOf(slopeAt: (distance: number) => number, atZero: number): number {
  let [low, atLow, high, atHigh, distance] = [0, atZero, Infinity, 0, 1];
  for (let trial = 0; trial < 20; trial++) {
    const slope = slopeAt(distance);
    if (Math.abs(slope) <= -0.2 * atZero) return distance;
    if (slope < 0) [low, atLow] = [distance, slope];
    else [high, atHigh] = [distance, slope];
    distance = high === Infinity ? 2 * low : low + (high - low) * Math.max(0.1, atLow / (atLow - atHigh));
  }
  return low;
}

/**
 * L-BFGS, with the intercept as the last coordinate. The line search works on the rows' scores and
 * reads no entries. It stops when two steps running move the scores by far less than `tolerance`.
 */
export function solvePrimal(problem: Problem, loss: Loss, tolerance: number, maxEpochs: number): Line {
  const { matrix, cost, rowWeights, centre } = problem;
  const { rowCount, columnCount } = matrix;
  const scales = inverseCurvatures(problem);
  const point = new Float32Array(columnCount + 1);
  const weights = point.subarray(0, columnCount);
  const scores = new Float64Array(rowCount);
  const changes = new Float64Array(rowCount);
  const steps: Step[] = [];

  function currentGradient(): Float32Array {
    const gradient = new Float32Array(columnCount + 1);
    let pull = 0;
    for (let row = 0; row < rowCount; row++) {
      const slope = cost * rowWeights[row] * loss.slope(row, scores[row]);
      if (slope !== 0) addRow(matrix, row, slope, gradient);
      pull += slope;
    }
    for (let column = 0; column < columnCount; column++)
      gradient[column] += weights[column] - pull * centre[column];
    gradient[columnCount] = pull;
    return gradient;
  }

  let gradient = currentGradient();
  for (let epoch = 0, quietSteps = 0; epoch < maxEpochs; epoch++) {
    const move = descentDirection(gradient, steps, scales);
    const descent = dot(move, gradient);
    if (!(descent < 0)) break;
    const shift = move[columnCount] - dot(centre, move);
    for (let row = 0; row < rowCount; row++) changes[row] = dotRow(matrix, row, move) + shift;
    const penaltySlope = dot(weights, move);
    const penaltyCurvature = dot(move.subarray(0, columnCount), move);
    const distance = rootOf((trial) => {
      let slope = 0;
      for (let row = 0; row < rowCount; row++)
        slope += rowWeights[row] * changes[row] * loss.slope(row, scores[row] + trial * changes[row]);
      return cost * slope + penaltySlope + trial * penaltyCurvature;
    }, descent);
    for (let at = 0; at <= columnCount; at++) point[at] += move[at] *= distance;
    for (let row = 0; row < rowCount; row++) scores[row] += distance * changes[row];

    // The fall in the objective, in the units of a squared change in every score.
    const progress = (-descent * distance) / (cost * rowCount);
    quietSteps = progress < (tolerance / 5) ** 2 ? quietSteps + 1 : 0;
    if (quietSteps === 2) break;
    const gradientChange = gradient;
    gradient = currentGradient();
    for (let at = 0; at <= columnCount; at++) gradientChange[at] = gradient[at] - gradientChange[at];
    const product = dot(move, gradientChange);
    if (product > 0 && steps.unshift({ move, gradientChange, product }) > MEMORY) steps.pop();
  }
  return { weights, intercept: point[columnCount] - dot(weights, centre) };
}
