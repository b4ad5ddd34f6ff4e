import {
  correlationP,
  correlator,
  InputError,
  marginClasses,
  outputsOf,
  type PackSummary,
} from '@stylome/core';
import { guessCaution } from './cautions.js';
import type { Dataset, DropCounts } from './dataset.js';

export interface Correlation {
  readonly feature: string;
  /** The class whose authors have more of the feature when r is positive; null for a numeric label. */
  readonly class: string | null;
  readonly r: number;
  readonly p: number;
  /** Holm (1979): below 0.05, the chance of even one false finding in the table is under 5%. */
  readonly pHolm: number;
  /** Benjamini and Hochberg (1995): of the findings below 0.05, about 5% at most are false. */
  readonly pFdr: number;
}

export interface CorrelationTable {
  readonly label: string;
  readonly documents: number;
  /** The pairs behind each r: authors, counted once in each class that they have documents in. */
  readonly units: number;
  readonly dropped: DropCounts;
  readonly cautions: readonly string[];
  /** The strongest first. */
  readonly correlations: readonly Correlation[];
}

type Test = Omit<Correlation, 'pHolm' | 'pFdr'>;

/** The tests must come in order of rising p. */
function corrected(tests: readonly Test[]): Correlation[] {
  const { length } = tests;
  const rates = tests.map(({ p }, rank) => (p * length) / (rank + 1));
  for (let rank = length - 2; rank >= 0; rank--) rates[rank] = Math.min(rates[rank], rates[rank + 1]);
  let pHolm = 0;
  return tests.map((test, rank) => {
    pHolm = Math.min(1, Math.max(pHolm, test.p * (length - rank)));
    return { ...test, pHolm, pFdr: rates[rank] };
  });
}

export function assertCorrelatable(packs: readonly PackSummary[]): void {
  const sparse = packs.find(({ dense }) => !dense);
  if (sparse) {
    throw new InputError(
      `The pack "${sparse.id}" has no fixed list of features to correlate. Name packs that have one, such as style, with --features.`,
    );
  }
}

/** Each dense feature's correlation with the label, over authors' means. */
export function correlationTable(dataset: Dataset): CorrelationTable {
  const { layout, label, classes, authors, authorNames, guessedFrom, dropped } = dataset;
  assertCorrelatable(layout.packs);
  const correlations = correlator(dataset);
  const { count } = correlations;
  if (count < 3) {
    throw new InputError(
      `A correlation needs 3 authors or more, and the corpus has ${count}. Check its author field.`,
    );
  }
  const tests = (classes.length === 0 ? [undefined] : marginClasses(outputsOf(dataset))).flatMap((index) => {
    const rs = correlations.against(index);
    const name = index === undefined ? null : classes[index];
    return layout.names.map((feature, column) => ({
      feature,
      class: name,
      r: rs[column],
      p: correlationP(rs[column], count),
    }));
  });
  const unnamed = authors.filter((author) => author >= authorNames.length).length;
  const separate = `${unnamed} documents have no author. Each counts as a separate person, which may make p too small.`;
  return {
    label,
    documents: authors.length,
    units: count,
    dropped,
    cautions: guessedFrom ? [guessCaution(guessedFrom)] : unnamed > 0 ? [separate] : [],
    correlations: corrected(tests.sort((a, b) => Math.abs(b.r) - Math.abs(a.r))),
  };
}
