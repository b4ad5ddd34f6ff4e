import { type Interval, sum } from '@stylome/core';
import { mean } from '../groups.js';
import { bootstrap, sumUnits, type Units, Z } from './bootstrap.js';

export interface Headline {
  readonly accuracy: number;
  /** The mean sensitivity of the classes that occur. */
  readonly balancedAccuracy: number;
  readonly macroF1: number;
}

export interface ClassMetrics {
  readonly label: string;
  readonly support: number;
  /** Null where it would be 0/0. */
  readonly precision: number | null;
  readonly sensitivity: number | null;
  readonly specificity: number | null;
  readonly f1: number | null;
}

export interface DecisionMetrics extends Headline {
  /** 95%, from a bootstrap over authors. */
  readonly intervals: Readonly<Record<keyof Headline, Interval>>;
  readonly classes: readonly ClassMetrics[];
}

/** A unit holds three counts for each class: its documents, those predicted as it, and those that are both. */
export const COUNTS_PER_CLASS = 3;

/** `predicted` is −1 when there was nothing to predict from yet. */
export function countDecision(unit: number[], truth: number, predicted: number): void {
  unit[COUNTS_PER_CLASS * truth]++;
  if (predicted >= 0) unit[COUNTS_PER_CLASS * predicted + 1]++;
  if (predicted === truth) unit[COUNTS_PER_CLASS * truth + 2]++;
}

function ratio(part: number, whole: number): number | null {
  return whole === 0 ? null : part / whole;
}

function perClass(totals: readonly number[]): Omit<ClassMetrics, 'label'>[] {
  const all = sum(totals.filter((_, place) => place % COUNTS_PER_CLASS === 0));
  return Array.from({ length: totals.length / COUNTS_PER_CLASS }, (_, index) => {
    const [support, predicted, hits] = totals.slice(COUNTS_PER_CLASS * index, COUNTS_PER_CLASS * (index + 1));
    return {
      support,
      precision: ratio(hits, predicted),
      sensitivity: ratio(hits, support),
      specificity: ratio(all - support - (predicted - hits), all - support),
      f1: ratio(2 * hits, support + predicted),
    };
  });
}

/** For a resample of `whole`, a class whose authors were not drawn is left out: its F1 of 0 would be no error. */
export function headlineOf(totals: readonly number[], whole = totals): Headline {
  const classes = perClass(totals).filter(
    ({ support }, index) => support > 0 || whole[COUNTS_PER_CLASS * index] === 0,
  );
  const hits = sum(totals.filter((_, place) => place % COUNTS_PER_CLASS === 2));
  return {
    accuracy: hits / sum(classes.map(({ support }) => support)),
    balancedAccuracy: mean(classes.flatMap(({ sensitivity }) => sensitivity ?? [])),
    macroF1: mean(classes.flatMap(({ f1 }) => f1 ?? [])),
  };
}

/**
 * Resampling cannot show an error that no author made, so a perfect score would get no width. No interval
 * claims more than Wilson's does for a perfect score, or a wholly wrong one, from so many authors.
 */
function withinReach([low, high]: Interval, authors: number): Interval {
  const doubt = Z ** 2 / (authors + Z ** 2);
  return [Math.min(low, 1 - doubt), Math.max(high, doubt)];
}

/** For a mean over classes: the number of authors, in equal classes, that would give the same variance. */
function balancedAuthors(units: Units, classCount: number): number {
  const sizes = Array.from(
    { length: classCount },
    (_, label) => units.filter((unit) => unit[COUNTS_PER_CLASS * label] > 0).length,
  ).filter(Boolean);
  return Math.min(units.length, sizes.length / mean(sizes.map((size) => 1 / size)));
}

export function decisionMetrics(units: Units, labels: readonly string[], seed: number): DecisionMetrics {
  const totals = sumUnits(units);
  const { accuracy, balancedAccuracy, macroF1 } = bootstrap(
    units,
    (drawn) => headlineOf(drawn, totals),
    seed,
  );
  const balanced = balancedAuthors(units, labels.length);
  return {
    ...headlineOf(totals),
    intervals: {
      accuracy: withinReach(accuracy, units.length),
      balancedAccuracy: withinReach(balancedAccuracy, balanced),
      macroF1: withinReach(macroF1, balanced),
    },
    classes: perClass(totals).map((metrics, index) => ({ label: labels[index], ...metrics })),
  };
}
