import { mean } from '../groups.js';
import type { Outcome } from './outcome.js';

export interface RocPoint {
  readonly falsePositiveRate: number;
  readonly truePositiveRate: number;
}

/** One class against the rest, with a point for each distinct probability. Empty if either side is. */
export function rocCurve(outcomes: readonly Outcome[], positive: number): RocPoint[] {
  const positives = outcomes.filter(({ truth }) => truth === positive).length;
  const negatives = outcomes.length - positives;
  if (positives === 0 || negatives === 0) return [];
  const sorted = outcomes.toSorted((a, b) => b.probabilities[positive] - a.probabilities[positive]);
  const points = [{ falsePositiveRate: 0, truePositiveRate: 0 }];
  let found = 0;
  for (const [rank, { truth, probabilities }] of sorted.entries()) {
    if (truth === positive) found++;
    if (sorted[rank + 1]?.probabilities[positive] === probabilities[positive]) continue;
    points.push({ falsePositiveRate: (rank + 1 - found) / negatives, truePositiveRate: found / positives });
  }
  return points;
}

export function areaUnder(curve: readonly RocPoint[]): number {
  return curve.slice(1).reduce((area, point, before) => {
    const width = point.falsePositiveRate - curve[before].falsePositiveRate;
    return area + (width * (point.truePositiveRate + curve[before].truePositiveRate)) / 2;
  }, 0);
}

/** The mean over classes, each against the rest. */
export function auc(outcomes: readonly Outcome[], classCount: number): number | null {
  const curves = Array.from({ length: classCount === 2 ? 1 : classCount }, (_, index) =>
    rocCurve(outcomes, index),
  );
  const areas = curves.filter((curve) => curve.length > 0).map(areaUnder);
  return areas.length > 0 ? mean(areas) : null;
}
