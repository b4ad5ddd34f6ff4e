import { ColumnSubset, type Outputs, type Scorer, type State, scoresFromMargins, sum } from '@stylome/core';

export const LEAF = -1;

/** Whether the leaves add up to margins, or to shares of the votes. */
export type Link = 'margins' | 'shares';

export type Ensemble = {
  readonly outputs: Outputs;
  /** What each sum starts from. */
  readonly baselines: readonly number[];
  readonly link: Link;
  readonly columnCount: number;
  /** For each feature: its column, and the fall in error from all splits on it. */
  readonly columns: Int32Array;
  readonly gains: Float32Array;
  readonly roots: Int32Array;
  /** For each node: its feature, or `LEAF`. */
  readonly features: Int32Array;
  /** A split's left child, with the right one next to it; or the sum that a leaf adds to. */
  readonly links: Int32Array;
  /** The highest value that goes left; or what a leaf adds. */
  readonly values: Float32Array;
};

export function ensembleScorer(ensemble: Ensemble): Scorer {
  const { outputs, baselines, link, columns, gains, roots, features, links, values } = ensemble;
  const subset = new ColumnSubset(columns);
  const row = new Float32Array(columns.length);
  // Half a vote for each class keeps a unanimous forest's score finite.
  const logOf = (share: number): number => Math.log(Math.max(0, share) + 0.5 / roots.length);
  const marginOf = (share: number): number => logOf(share) - (baselines.length === 1 ? logOf(1 - share) : 0);
  return {
    score(vector) {
      subset.read(vector, row);
      const sums = [...baselines];
      for (let tree = 0; tree < roots.length; tree++) {
        let node = roots[tree];
        while (features[node] !== LEAF) node = links[node] + Number(row[features[node]] > values[node]);
        sums[links[node]] += values[node];
      }
      return scoresFromMargins(outputs, link === 'shares' ? sums.map(marginOf) : sums);
    },
    state: () => ensemble,
    importances() {
      const total = sum(gains) || 1;
      const shares = new Float64Array(ensemble.columnCount);
      for (let feature = 0; feature < columns.length; feature++)
        shares[columns[feature]] = gains[feature] / total;
      return shares;
    },
  };
}

export function restoreEnsemble(state: State): Scorer {
  return ensembleScorer(state as Ensemble);
}
