import type { ColumnLayout } from '../contracts/learning.js';
import type { SparseMatrix } from '../sparse.js';

/** A corpus as numbers, extracted once. A fold is a list of its rows; a pipeline may use some of its packs. */
export interface Examples {
  readonly matrix: SparseMatrix;
  readonly layout: ColumnLayout;
  /** For each pack, how often a feature must occur in the training rows to be kept. */
  readonly minCounts: readonly number[];
  readonly targets: Float64Array;
  /** 0 for a numeric target. */
  readonly classCount: number;
  readonly authors: Int32Array;
}
