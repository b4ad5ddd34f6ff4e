import { range, type SparseMatrix, seededRandom, shuffle, type TrainingSet } from '@stylome/core';
import { addRow, dot, dotRow, squaredLength } from './kernels.js';

/** Any point near the mean serves as the centre, so a sample of rows gives it. */
const CENTRE_SAMPLE = 500;

/**
 * Minimise ½‖w‖² + Σ cost · weight · loss(w · (x − centre) + b).
 * What all rows share slows any solver, so the rows are centred, in the algebra alone: they stay sparse.
 */
export interface Problem {
  readonly matrix: SparseMatrix;
  readonly cost: number;
  readonly rowWeights: Float64Array;
  readonly seed: number;
  readonly centre: Float32Array;
  /** centre · centre */
  readonly centreLength: number;
  /** x · centre, for each row. */
  readonly overlaps: Float64Array;
  /** ‖x − centre‖², for each row. */
  readonly lengths: Float64Array;
}

export function problemOf({ matrix, weights, seed }: TrainingSet, cost: number): Problem {
  const { rowCount } = matrix;
  const centre = new Float32Array(matrix.columnCount);
  const sample = shuffle(range(rowCount), seededRandom(seed)).subarray(0, CENTRE_SAMPLE);
  for (const row of sample) addRow(matrix, row, 1 / sample.length, centre);
  const centreLength = dot(centre, centre);
  const overlaps = new Float64Array(rowCount);
  const lengths = new Float64Array(rowCount);
  for (let row = 0; row < rowCount; row++) {
    overlaps[row] = dotRow(matrix, row, centre);
    lengths[row] = Math.max(0, squaredLength(matrix, row) - 2 * overlaps[row] + centreLength);
  }
  return { matrix, cost, rowWeights: weights, seed, centre, centreLength, overlaps, lengths };
}
