import { mean } from '../groups.js';
import type { Outcome } from './outcome.js';

export interface RocPoint {
  readonly falsePositiveRate: number;
  readonly truePositiveRate: number;
}

/** One class against the rest, with a point for each distinct probability. Empty if either side is. */
export function rocCurve(outcomes: readonly Outcome[], positive: number): RocPoint[] {
  const [positives, negatives] = [true, false].map((side) =>
    new Float64Array(
      outcomes
        .filter(({ truth }) => (truth === positive) === side)
        .map(({ probabilities }) => probabilities[positive]),
    ).sort(),
  );
  if (positives.length === 0 || negatives.length === 0) return [];
  const points = [{ falsePositiveRate: 0, truePositiveRate: 0 }];
  let [missed, rejected] = [positives.length, negatives.length];
  while (missed + rejected > 0) {
    const threshold = Math.max(positives[missed - 1] ?? 0, negatives[rejected - 1] ?? 0);
    // Written so that even a probability that is not a number is passed.
    while (missed > 0 && !(positives[missed - 1] < threshold)) missed--;
    while (rejected > 0 && !(negatives[rejected - 1] < threshold)) rejected--;
    points.push({
      falsePositiveRate: (negatives.length - rejected) / negatives.length,
      truePositiveRate: (positives.length - missed) / positives.length,
    });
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
