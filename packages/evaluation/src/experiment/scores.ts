import { sum } from '@stylome/core';
import {
  percentileInterval,
  pFor,
  resampleTotals,
  sumUnits,
  tailFor,
  type Units,
  unitsByAuthor,
} from '../metrics/bootstrap.js';
import { COUNTS_PER_CLASS, countDecision, type DecisionMetrics, headlineOf } from '../metrics/counts.js';
import type { Outcome } from '../metrics/outcome.js';
import type { RegressionMetrics } from '../metrics/regression.js';
import type { Difference, Measured, Metric, Score } from './results.js';

export type Decision = Pick<Outcome, 'row' | 'author' | 'truth' | 'predicted'> & Partial<Outcome>;

/** A result with each author's counts, from which two results on the same documents are compared. */
export interface Scored {
  readonly measured: Measured;
  readonly units: Units;
}

/** Authors come in the order of their first rows, so that the units of two results line up. */
export function unitsOf(decisions: readonly Decision[], classCount: number): Units {
  const ordered = decisions.toSorted((a, b) => a.row - b.row);
  if (classCount > 0) {
    return unitsByAuthor(ordered, COUNTS_PER_CLASS * classCount, (unit, { truth, predicted }) =>
      countDecision(unit, truth, predicted),
    );
  }
  return unitsByAuthor(ordered, 3, (unit, { truth, predicted, trainingMean = 0 }) => {
    unit[0]++;
    unit[1] += Math.abs(predicted - truth);
    unit[2] += Math.abs(trainingMean - truth);
  });
}

export function valueOf(totals: readonly number[], metric: Metric): number {
  return metric === 'meanAbsoluteError' ? totals[1] / totals[0] : headlineOf(totals)[metric];
}

export function baselineOf(totals: readonly number[], metric: Metric): number {
  if (metric === 'meanAbsoluteError') return totals[2] / totals[0];
  const supports = totals.filter((_, place) => place % COUNTS_PER_CLASS === 0);
  const commonest = supports.indexOf(Math.max(...supports));
  return valueOf(
    supports.flatMap((support, index) =>
      index === commonest ? [support, sum(supports), support] : [support, 0, 0],
    ),
    metric,
  );
}

export function scoreOf(figures: DecisionMetrics | RegressionMetrics, units: Units, metric: Metric): Score {
  const { intervals, [metric]: value } = figures as DecisionMetrics & RegressionMetrics;
  return { value, interval: intervals[metric], baseline: baselineOf(sumUnits(units), metric) };
}

/** The place of the best value; the first of equals. */
export function bestOf(values: readonly number[], metric: Metric): number {
  const sign = metric === 'meanAbsoluteError' ? -1 : 1;
  return values.reduce((best, value, place) => (sign * value > sign * values[best] ? place : best), 0);
}

/** A paired bootstrap: each resample takes the same authors from both results. */
export function differenceOf(first: Scored, second: Scored, metric: Metric, seed: number): Difference {
  const width = first.units[0].length;
  const pairs = first.units.map((unit, author) => [...unit, ...second.units[author]]);
  const gap = (totals: readonly number[]): number =>
    valueOf(totals.slice(0, width), metric) - valueOf(totals.slice(width), metric);
  const gaps = resampleTotals(pairs, seed).map(gap);
  const tail = Math.min(gaps.filter((one) => one <= 0).length, gaps.filter((one) => one >= 0).length);
  return {
    value: gap(sumUnits(pairs)),
    interval: percentileInterval(gaps, tailFor(pairs.length)),
    // The added 1 keeps p above 0, which no number of resamples can show (Davison and Hinkley 1997).
    p: pFor((tail + 1) / (gaps.length + 1), pairs.length),
  };
}
