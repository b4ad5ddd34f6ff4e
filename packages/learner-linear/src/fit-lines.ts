import { centreAndSpread, marginClasses, outputsOf, type Scorer, sum, type TrainingSet } from '@stylome/core';
import { solveDual } from './dual.js';
import { assertRoom, type Line, linearScorer, rescaled } from './linear-scorer.js';
import type { Loss } from './losses.js';
import { solvePrimal } from './primal.js';
import { type Problem, problemOf } from './problem.js';

/** The dual method is done in a few passes or takes hundreds. After this many, L-BFGS takes over. */
const DUAL_EPOCHS = 30;
/** Up to this product of the cost and a row's squared length, the dual method is quick on any matrix. */
const DUAL_STIFFNESS = 8;

export interface Convergence {
  tolerance: number;
  maxEpochs: number;
}

function solve(problem: Problem, loss: Loss, { tolerance, maxEpochs }: Convergence): Line {
  const { rowCount } = problem.matrix;
  const suitsDual =
    (problem.cost * sum(problem.lengths)) / rowCount <= DUAL_STIFFNESS ||
    problem.centre.reduce((used, mean) => used + Number(mean !== 0), 0) > 2 * rowCount;
  if (!suitsDual) return solvePrimal(problem, loss, tolerance, maxEpochs);
  const dual = solveDual(problem, loss, tolerance, Math.min(maxEpochs, DUAL_EPOCHS));
  if (dual.converged || maxEpochs <= 2 * DUAL_EPOCHS) return dual;
  return solvePrimal(problem, loss, tolerance, maxEpochs - DUAL_EPOCHS);
}

/** Fits each class against the rest, with targets of ±1; or a number, with standardised targets. */
export function fitLines(
  data: TrainingSet,
  cost: number,
  convergence: Convergence,
  lossFor: (targets: Float64Array) => Loss,
): Scorer {
  const outputs = outputsOf(data);
  const classes = marginClasses(outputs);
  assertRoom(classes.length, data.matrix.columnCount);
  const problem = problemOf(data, cost);
  const fit = (targetOf: (target: number) => number): Line =>
    solve(problem, lossFor(data.targets.map(targetOf)), convergence);
  if (data.classCount === 0) {
    const [centre, spread] = centreAndSpread(data.targets, data.weights);
    const line = fit((target) => (target - centre) / spread);
    return linearScorer({ outputs, lines: [rescaled(line, spread, centre)] });
  }
  // A fitted score estimates 2p − 1, which is about half the log-odds.
  const lines = classes.map((label) => fit((target) => (target === label ? 1 : -1)));
  return linearScorer({ outputs, lines: lines.map((line) => rescaled(line, 2, 0)) });
}
