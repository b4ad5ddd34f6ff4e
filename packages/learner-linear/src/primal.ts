import { sum } from '@stylome/core';
import { addScaled, dot } from './kernels.js';
import type { Line } from './linear-scorer.js';
import type { Loss } from './losses.js';
import type { Problem } from './problem.js';
import { Products } from './products.js';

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
  const direction = new Float32Array(gradient.length);
  addScaled(direction, -1, gradient);
  const shares = steps.map(({ move, gradientChange, product }) => {
    const share = dot(move, direction) / product;
    addScaled(direction, -share, gradientChange);
    return share;
  });
  let size = 1;
  if (steps.length > 0) {
    const [{ gradientChange, product }] = steps;
    size = product / dot(gradientChange, scaled(gradientChange.slice(), 1, scales));
  }
  scaled(direction, size, scales);
  for (let index = steps.length - 1; index >= 0; index--) {
    const { move, gradientChange, product } = steps[index];
    addScaled(direction, shares[index] - dot(gradientChange, direction) / product, move);
  }
  return direction;
}

function scaled(vector: Float32Array, factor: number, scales: Float32Array): Float32Array {
  for (let at = 0; at < vector.length; at++) vector[at] *= factor * scales[at];
  return vector;
}

/**
 * Near the root of a rising function that is `atZero` < 0 at 0, by the secant method.
 * The function's last call is at the result.
 */
function rootOf(slopeAt: (distance: number) => number, atZero: number): number {
  let [low, atLow, high, atHigh, distance] = [0, atZero, Infinity, 0, 1];
  for (let trial = 0; trial < 20; trial++) {
    const slope = slopeAt(distance);
    if (Math.abs(slope) <= -0.2 * atZero) return distance;
    if (slope < 0) [low, atLow] = [distance, slope];
    else [high, atHigh] = [distance, slope];
    distance =
      high === Infinity
        ? low / Math.max(0.1, 1 - atLow / atZero)
        : low + (high - low) * Math.max(0.1, atLow / (atLow - atHigh));
  }
  slopeAt(low);
  return low;
}

/** The rows' scores, which a line search moves without reading an entry. */
class Scores {
  /** The slope of each row's weighted loss at the last trial. */
  readonly pulls: Float64Array;
  /** What a whole move adds to each score, before the shift that all share. */
  readonly changes: Float64Array;
  private readonly settled: Float64Array;
  private readonly tried: Float64Array;
  private readonly costs: Float64Array;
  private readonly loss: Loss;

  constructor({ cost, rowWeights }: Problem, loss: Loss) {
    this.costs = rowWeights.map((weight) => cost * weight);
    this.pulls = new Float64Array(rowWeights.length);
    this.changes = this.pulls.slice();
    this.settled = this.pulls.slice();
    this.tried = this.pulls.slice();
    this.loss = loss;
  }

  /** The slope of the summed loss at this distance along the move. */
  slopeAt(distance: number, shift: number): number {
    const { pulls, changes, settled, tried, costs, loss } = this;
    let slope = 0;
    for (let row = 0; row < pulls.length; row++) {
      const change = changes[row] + shift;
      tried[row] = settled[row] + distance * change;
      pulls[row] = costs[row] * loss.slope(row, tried[row]);
      slope += change * pulls[row];
    }
    return slope;
  }

  keepLastTrial(): void {
    this.settled.set(this.tried);
  }
}

/**
 * L-BFGS, with the intercept as the last coordinate.
 * It stops when two steps running move the scores by far less than `tolerance`.
 */
export function solvePrimal(problem: Problem, loss: Loss, tolerance: number, maxEpochs: number): Line {
  const { matrix, cost, centre } = problem;
  const { rowCount, columnCount } = matrix;
  const products = new Products(matrix);
  const scales = inverseCurvatures(problem);
  const point = new Float32Array(columnCount + 1);
  const weights = point.subarray(0, columnCount);
  const scores = new Scores(problem, loss);
  const steps: Step[] = [];

  function currentGradient(): Float32Array {
    const gradient = point.slice();
    const pull = sum(scores.pulls);
    products.addRows(scores.pulls, gradient);
    addScaled(gradient.subarray(0, columnCount), -pull, centre);
    gradient[columnCount] = pull;
    return gradient;
  }

  scores.slopeAt(0, 0);
  let gradient = currentGradient();
  for (let epoch = 0, quietSteps = 0; epoch < maxEpochs; epoch++) {
    const direction = descentDirection(gradient, steps, scales);
    const descent = dot(direction, gradient);
    if (!(descent < 0)) break;
    products.dotRows(direction, scores.changes);
    const shift = direction[columnCount] - dot(centre, direction);
    const penaltySlope = dot(weights, direction);
    const penaltyCurvature = dot(direction.subarray(0, columnCount), direction);
    const distance = rootOf(
      (trial) => scores.slopeAt(trial, shift) + penaltySlope + trial * penaltyCurvature,
      descent,
    );
    scores.keepLastTrial();
    addScaled(point, distance, direction);

    // The fall in the objective, in the units of a squared change in every score.
    const progress = (-descent * distance) / (cost * rowCount);
    quietSteps = progress < (tolerance / 5) ** 2 ? quietSteps + 1 : 0;
    if (quietSteps === 2) break;
    const previous = gradient;
    gradient = currentGradient();
    const gradientChange = gradient.slice();
    addScaled(gradientChange, -1, previous);
    const move = new Float32Array(columnCount + 1);
    addScaled(move, distance, direction);
    const product = dot(move, gradientChange);
    if (product > 0 && steps.unshift({ move, gradientChange, product }) > MEMORY) steps.pop();
  }
  return { weights, intercept: point[columnCount] - dot(weights, centre) };
}
