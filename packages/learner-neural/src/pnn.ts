import { ABSENT_SCORE, type BatchLearner, ColumnSubset, type Scorer, sum } from '@stylome/core';
import { z } from 'zod';
import { fullRows } from './full-rows.js';

/** A narrow kernel gives log-odds in the thousands. Beyond about this, they grow as their logarithm. */
const PLAIN_LOG_ODDS = 4;

type Patterns = {
  readonly classCount: number;
  readonly columns: Int32Array;
  /** For each column: 1 over its range in training, or 0. The cells are already multiplied by it. */
  readonly factors: Float32Array;
  readonly cells: Float32Array;
  readonly targets: Float64Array;
  readonly logWeights: Float32Array;
};

/** Gives each column a range of 1, in place, so that one width suits all. Returns the factors. */
function evenRanges(cells: Float32Array, width: number): Float32Array {
  const lows = cells.slice(0, width);
  const highs = cells.slice(0, width);
  for (let at = 0; at < cells.length; at++) {
    lows[at % width] = Math.min(lows[at % width], cells[at]);
    highs[at % width] = Math.max(highs[at % width], cells[at]);
  }
  const factors = highs.map((high, column) => (high - lows[column] > 1e-30 ? 1 / (high - lows[column]) : 0));
  for (let at = 0; at < cells.length; at++) cells[at] *= factors[at % width];
  return factors;
}

function squaredDistance(point: Float64Array, cells: Float32Array, first: number): number {
  let total = 0;
  for (let at = 0; at < point.length; at++) {
    const difference = point[at] - cells[first + at];
    total += difference * difference;
  }
  return total;
}

/** The kernels are kept as logarithms, and summed relative to each class's largest, or all would be 0. */
function classScores({ classCount, targets }: Patterns, logKernels: Float64Array): number[] {
  const tops = Array.from({ length: classCount }, () => -Infinity);
  const sums = new Float64Array(classCount);
  for (let row = 0; row < targets.length; row++)
    tops[targets[row]] = Math.max(tops[targets[row]], logKernels[row]);
  for (let row = 0; row < targets.length; row++)
    sums[targets[row]] += Math.exp(logKernels[row] - tops[targets[row]]);
  const densities = tops.map((top, label) => top + Math.log(sums[label]));
  const best = Math.max(...densities);
  const scores = densities.map((density) => PLAIN_LOG_ODDS * Math.asinh((density - best) / PLAIN_LOG_ODDS));
  const lowest = Math.min(...scores.filter(Number.isFinite));
  return scores.map((score) => (score === -Infinity ? lowest + ABSENT_SCORE : score));
}

function kernelMean({ targets }: Patterns, logKernels: Float64Array): number {
  const top = logKernels.reduce((highest, value) => Math.max(highest, value));
  const kernels = logKernels.map((value) => Math.exp(value - top));
  return sum(kernels.map((kernel, row) => kernel * targets[row])) / sum(kernels);
}

function patternScorer(patterns: Patterns, sigma: number): Scorer {
  const { classCount, columns, factors, cells, logWeights } = patterns;
  const subset = new ColumnSubset(columns);
  const point = new Float64Array(columns.length);
  const logKernels = new Float64Array(logWeights.length);
  return {
    score(vector) {
      subset.read(vector, point);
      for (let at = 0; at < point.length; at++) point[at] *= factors[at];
      for (let row = 0; row < logKernels.length; row++)
        logKernels[row] =
          logWeights[row] - squaredDistance(point, cells, row * point.length) / (2 * sigma * sigma);
      return classCount === 0 ? [kernelMean(patterns, logKernels)] : classScores(patterns, logKernels);
    },
    state: () => patterns,
  };
}

/** Specht's probabilistic network (1990) and, for a numeric label, his general regression network (1991). */
export const pnn: BatchLearner<{ sigma: number }> = {
  id: 'pnn',
  description: 'Probabilistic neural network: a Gaussian kernel on every training document',
  regresses: true,
  options: z.strictObject({
    sigma: z
      .number()
      .min(1e-6)
      .default(0.1)
      .describe("The kernel's width, as a share of each feature's range"),
  }),
  fit({ matrix, classCount, targets, weights }, { sigma }) {
    const { columns, cells } = fullRows(matrix, 'pnn');
    const factors = evenRanges(cells, columns.length);
    const logWeights = Float32Array.from(weights, Math.log);
    return patternScorer(
      { classCount, columns, factors, cells, targets: targets.slice(), logWeights },
      sigma,
    );
  },
  restore: (state, { sigma }) => patternScorer(state as Patterns, sigma),
};
