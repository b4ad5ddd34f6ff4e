import { InputError, type Interval, type Model, sum } from '@stylome/core';
import { percentileInterval, resampleTotals, sumUnits, tailFor, unitsByAuthor } from './metrics/bootstrap.js';

export interface ClassShare {
  readonly label: string;
  /** Corrected for the model's error rates. */
  readonly share: number;
  /** 95%. It allows for the choice of authors, both in the collection and in the model's validation. */
  readonly interval: Interval;
  /** The mean probability, which leans towards equal shares. */
  readonly uncorrected: number;
}

interface Judged {
  readonly author: number;
  readonly probabilities: readonly number[];
}

const RATE_NUMBERS = 20_000;

/** For `Calibration.errorRates`, from held-out documents. */
export function measureErrorRates(
  heldOut: readonly (Judged & { readonly truth: number })[],
  classCount: number,
  seed: number,
): number[][] {
  const cells = classCount * classCount;
  const resamples = Math.min(200, Math.floor(RATE_NUMBERS / cells));
  if (resamples < 40) return [];
  const units = unitsByAuthor(heldOut, cells, (unit, { truth, probabilities }) => {
    for (const [predicted, probability] of probabilities.entries())
      unit[truth * classCount + predicted] += probability;
  });
  return [sumUnits(units), ...resampleTotals(units, seed, resamples)].map((totals) =>
    totals.map((total, cell) => {
      const first = cell - (cell % classCount);
      const documents = sum(totals.slice(first, first + classCount));
      return Number((documents > 0 ? total / documents : 1 / classCount).toFixed(5));
    }),
  );
}

/**
 * The mix of classes whose expected probabilities come closest to those observed: probabilistic adjusted
 * classify-and-count (Bella et al. 2010). Least squares, by moving share between two classes at a time.
 */
function unmix(observed: readonly number[], rates: readonly number[]): number[] {
  const count = observed.length;
  const rows = observed.map((_, truth) => rates.slice(truth * count, (truth + 1) * count));
  const shares = observed.map(() => 1 / count);
  const residual = observed.map((value, predicted) => value - sum(rows.map((row) => row[predicted])) / count);
  for (let sweep = 0, moved = 1; sweep < 200 && moved > 1e-6; sweep++) {
    moved = 0;
    for (let to = 0; to < count; to++) {
      for (let from = 0; from < to; from++) {
        const direction = rows[to].map((rate, predicted) => rate - rows[from][predicted]);
        const length = sum(direction.map((part) => part * part));
        const ideal =
          length > 0 ? sum(direction.map((part, predicted) => part * residual[predicted])) / length : 0;
        const step = Math.max(-shares[to], Math.min(shares[from], ideal));
        shares[to] += step;
        shares[from] -= step;
        for (const [predicted, part] of direction.entries()) residual[predicted] -= step * part;
        moved += Math.abs(step);
      }
    }
  }
  return shares;
}

/** Estimates what share of a collection's documents belongs to each class. */
export function estimateShares(
  { classes, calibration, card }: Model,
  documents: readonly Judged[],
  seed: number,
): ClassShare[] {
  const [rates, ...resampledRates] = calibration?.errorRates ?? [];
  if (!rates) {
    throw new InputError(
      'Shares need a model that knows its error rates: one from "stylome train", validated on unseen authors, with 2 to 22 classes.',
    );
  }
  if (documents.length === 0)
    throw new InputError('The model abstained on every document, so it cannot estimate shares.');
  const units = unitsByAuthor(documents, classes.length, (unit, { probabilities }) => {
    for (const [index, probability] of probabilities.entries()) unit[index] += probability;
  });
  const asShares = (totals: readonly number[]): number[] => totals.map((total) => total / sum(totals));
  const observed = asShares(sumUnits(units));
  const estimate = unmix(observed, rates);
  const replicates = resampleTotals(units, seed, resampledRates.length).map((totals, at) =>
    unmix(asShares(totals), resampledRates[at]),
  );
  // Resampling a handful of authors shows little of their variation.
  const tooFew = units.length < 10;
  const tail = tailFor(Math.min(units.length, card.authors ?? Infinity));
  const intervals = classes.map((_, index) =>
    percentileInterval(
      replicates.map((shares) => shares[index]),
      tail,
    ),
  );
  // An interval pinned at 0 means that the texts score beyond any mix of the classes: the error rates do not hold.
  const fitsNoMix = intervals.some(([, high]) => high < 1e-9);
  return classes.map((label, index) => ({
    label,
    share: estimate[index],
    interval: tooFew || fitsNoMix ? [0, 1] : intervals[index],
    uncorrected: observed[index],
  }));
}
