import type { Interval } from '@stylome/core';
import { bootstrap, sumUnits, unitsByAuthor } from './bootstrap.js';
import type { Outcome } from './outcome.js';

interface Errors {
  readonly meanAbsoluteError: number;
  /** Pearson's, between the predictions and the truth; 0 if either is constant. */
  readonly r: number;
  /** How much lower the error is than that of always giving the training mean. */
  readonly gainOverMean: number;
}

export interface RegressionMetrics extends Errors {
  readonly count: number;
  readonly coverage: number;
  /** 95%, from a bootstrap over authors. */
  readonly intervals: Readonly<Record<keyof Errors, Interval>>;
  /** The error of always giving the training mean. */
  readonly baselines: { readonly mean: number };
}

function errorsOf([count, error, meanError, x, y, xx, yy, xy]: readonly number[]): Errors {
  const spread = Math.sqrt((count * xx - x * x) * (count * yy - y * y));
  return {
    meanAbsoluteError: error / count,
    r: spread > 0 ? (count * xy - x * y) / spread : 0,
    gainOverMean: (meanError - error) / count,
  };
}

export function regressionMetrics(outcomes: readonly Outcome[], seed: number): RegressionMetrics {
  const units = unitsByAuthor(outcomes, 8, (unit, { truth, predicted, trainingMean }) => {
    // Shifted, so that large values such as years keep their precision when squared.
    const x = truth - outcomes[0].truth;
    const y = predicted - outcomes[0].predicted;
    const terms = [1, Math.abs(predicted - truth), Math.abs(trainingMean - truth), x, y, x * x, y * y, x * y];
    for (const [place, term] of terms.entries()) unit[place] += term;
  });
  const errors = errorsOf(sumUnits(units));
  return {
    count: outcomes.length,
    ...errors,
    coverage: outcomes.filter(({ answered }) => answered).length / outcomes.length,
    intervals: bootstrap(units, errorsOf, seed),
    baselines: { mean: errors.meanAbsoluteError + errors.gainOverMean },
  };
}
