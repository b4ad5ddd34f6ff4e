import { argmax, sum } from '@stylome/core';
import { mean } from '../groups.js';
import { areaUnder } from '../metrics/ranking.js';

/** For each class, two histograms of its lead over its best rival: for others' documents, then for its own. */
export type LeadCounts = Float64Array[];

const BINS = 2048;

/** A bin is about 3% wide near a lead of 1, and the outermost start at 10^60, which Winnow's scores can reach. */
function binOf(lead: number): number {
  const bin = BINS / 2 + Math.round(180 * Math.asinh(Math.asinh(100 * lead)));
  return Math.max(0, Math.min(BINS - 1, bin));
}

/** A document counts only for the classes that had a score, and only once there are two. */
export function countLeads(counts: LeadCounts, truth: number, scores: readonly number[]): void {
  if (scores.length < 2) return;
  const best = argmax(scores);
  let second = -Infinity;
  for (let index = 0; index < scores.length; index++)
    if (index !== best) second = Math.max(second, scores[index]);
  for (let index = 0; index < scores.length; index++) {
    const lead = scores[index] - (index === best ? second : scores[best]);
    (counts[index] ??= new Float64Array(2 * BINS))[binOf(lead) + (index === truth ? BINS : 0)]++;
  }
}

/** The mean over classes, each against the rest. Documents in one bin count as tied. */
export function aucOfLeads(counts: LeadCounts): number | null {
  const areas = counts.flatMap((histograms) => {
    const [others, own] = [histograms.subarray(0, BINS), histograms.subarray(BINS)];
    const [negatives, positives] = [sum(others), sum(own)];
    if (negatives === 0 || positives === 0) return [];
    const curve = [{ falsePositiveRate: 0, truePositiveRate: 0 }];
    for (let bin = BINS - 1, wrong = 0, right = 0; bin >= 0; bin--) {
      wrong += others[bin];
      right += own[bin];
      curve.push({ falsePositiveRate: wrong / negatives, truePositiveRate: right / positives });
    }
    return areaUnder(curve);
  });
  return areas.length > 0 ? mean(areas) : null;
}
