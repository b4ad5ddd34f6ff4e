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

/** Gives a line for each list of targets. A list is made only when it is asked for. */
type Solver = (targets: Iterable<Float64Array>) => Line[];

export function iterating(
  data: TrainingSet,
  cost: number,
  convergence: Convergence,
  lossFor: (targets: Float64Array) => Loss,
): Solver {
  return (lists) => {
    const problem = problemOf(data, cost);
    return Array.from(lists, (targets) => solve(problem, lossFor(targets), convergence));
  };
}

/** Fits each class against the rest, with targets of ±1; or a number, with standardised targets. */
export function fitLines(data: TrainingSet, solver: Solver): Scorer {
  const outputs = outputsOf(data);
  const classes = marginClasses(outputs);
  assertRoom(classes.length, data.matrix.columnCount);
  if (data.classCount === 0) {
    const [centre, spread] = centreAndSpread(data.targets, data.weights);
    const [line] = solver([data.targets.map((target) => (target - centre) / spread)]);
    return linearScorer({ outputs, lines: [rescaled(line, spread, centre)] });
  }
  // A fitted score estimates 2p − 1, which is about half the log-odds.
  const lines = solver(
    classes.values().map((label) => data.targets.map((target) => (target === label ? 1 : -1))),
  );
  return linearScorer({ outputs, lines: lines.map((line) => rescaled(line, 2, 0)) });
}
