import { centreAndSpread, range, seededRandom, shuffle, sum } from '@stylome/core';
import { addRow, addScaled, dot, dotRow } from './kernels.js';
import type { Line } from './linear-scorer.js';
import type { Loss } from './losses.js';
import type { Problem } from './problem.js';

/**
 * Dual coordinate descent (Hsieh, Chang, Lin, Keerthi and Sundararajan 2008). It has converged when
 * the rows' slopes differ from their dual variables by `tolerance` (root mean square) during a pass.
 * A strong penalty packs the scores close together, and then the tolerance shrinks with their spread.
 */
export function solveDual(
  problem: Problem,
  loss: Loss,
  tolerance: number,
  maxEpochs: number,
): Line & { converged: boolean } {
  const { matrix, cost, rowWeights, centre, centreLength, overlaps, lengths } = problem;
  const { rowCount } = matrix;
  // The intercept is a constant feature: long enough to be all but free of the penalty, and no longer.
  const constantLength = (sum(lengths) / rowCount + 1 / cost) * Math.max(0.02, 50 / rowCount);
  const random = seededRandom(problem.seed);
  const order = range(rowCount);
  const duals = new Float64Array(rowCount);
  const scores = new Float64Array(rowCount);
  // The true weights are `weights − dualSum · centre`.
  const weights = new Float32Array(matrix.columnCount);
  let dualSum = 0;
  let weightsOnCentre = 0;
  let converged = false;
  let allowed = 0;
  for (let epoch = 0; epoch < maxEpochs && !converged; epoch++) {
    let squaredErrors = 0;
    for (const row of shuffle(order, random)) {
      const rowCost = cost * rowWeights[row];
      const length = lengths[row] + constantLength;
      const shared = dualSum * (centreLength + constantLength - overlaps[row]) - weightsOnCentre;
      const score = dotRow(matrix, row, weights) + shared;
      scores[row] = score;
      const error = loss.slope(row, score) + duals[row] / rowCost;
      squaredErrors += rowWeights[row] * error * error;
      // A write costs more than a read, and one this small would not show.
      if (Math.abs(error) <= allowed / 2) continue;
      const step =
        -rowCost * loss.settledSlope(row, score - length * duals[row], length * rowCost) - duals[row];
      addRow(matrix, row, step, weights);
      duals[row] += step;
      dualSum += step;
      weightsOnCentre += step * overlaps[row];
    }
    const [, spread] = centreAndSpread(scores, rowWeights);
    allowed = tolerance * Math.min(1, 0.01 + 3 * spread);
    converged = squaredErrors <= rowCount * allowed ** 2;
  }
  addScaled(weights, -dualSum, centre);
  return { weights, intercept: dualSum * constantLength - dot(weights, centre), converged };
}
