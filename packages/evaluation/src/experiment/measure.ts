import { type PipelineSpec, sum } from '@stylome/core';
import { cautionsFor, languageCautions } from '../cautions.js';
import type { Dataset } from '../dataset.js';
import { countAuthors, figuresOf, marginCautions } from '../evaluate.js';
import { mean } from '../groups.js';
import { percentileInterval, sumUnits } from '../metrics/bootstrap.js';
import type { Outcome } from '../metrics/outcome.js';
import { rocCurve } from '../metrics/ranking.js';
import { collectOutcomes } from '../outcomes.js';
import { StreamTally } from '../stream/tally.js';
import type { ValidatedSplit } from '../validate.js';
import type { Replayed } from './replay.js';
import type { Measured, RocCurve } from './results.js';
import { baselineOf, type Decision, type Scored, scoreOf, unitsOf, valueOf } from './scores.js';
import type { Workbench } from './workbench.js';

const ROC_POINTS = 200;

function rocCurves(outcomes: readonly Outcome[], classes: readonly string[]): RocCurve[] {
  return classes.slice(0, classes.length === 2 ? 1 : undefined).flatMap((label, index) => {
    const all = rocCurve(outcomes, index);
    const step = Math.ceil(all.length / ROC_POINTS);
    const points = all.filter((_, at) => at % step === 0 || at === all.length - 1);
    return points.length > 0 ? { label, points } : [];
  });
}

function coverageOf(
  dataset: Dataset,
  splits: readonly ValidatedSplit[],
): Pick<Measured, 'documents' | 'authors' | 'cautions'> {
  const distinct = (lists: readonly Int32Array[]): Int32Array => {
    const rows = new Set<number>();
    for (const list of lists) for (const row of list) rows.add(row);
    return Int32Array.from(rows).sort();
  };
  const tested = distinct(splits.map(({ test }) => test));
  const used = distinct([tested, ...splits.map(({ train }) => train)]);
  return {
    documents: tested.length,
    authors: countAuthors(dataset, tested),
    cautions: cautionsFor(dataset, used, splits),
  };
}

/** Pools the test rows of splits that test no row twice. */
export async function measureFolds(
  dataset: Dataset,
  splits: readonly ValidatedSplit[],
  { language }: PipelineSpec,
  protocol: string,
  { metric, seed, detectLanguage }: Workbench,
): Promise<Scored> {
  const outcomes = await collectOutcomes(dataset, splits, { language, detectLanguage });
  const figures = figuresOf(dataset, outcomes, seed);
  const units = unitsOf(outcomes.documents, dataset.classCount);
  const details = { kind: 'folds', figures, roc: rocCurves(outcomes.documents, dataset.classes) } as const;
  const score = scoreOf(figures.document, units, metric);
  const coverage = coverageOf(dataset, splits);
  const tested = Int32Array.from(outcomes.documents, ({ row }) => row);
  const cautions = [
    ...marginCautions(figures, splits.length),
    ...coverage.cautions,
    ...(await languageCautions(dataset, tested, { language, detectLanguage })),
  ];
  return { units, measured: { protocol, ...coverage, cautions, score, details } };
}

export function totalsOf(decisions: readonly Decision[], { classCount }: Dataset): number[] {
  return sumUnits(unitsOf(decisions, classCount));
}

/** Scores each split by itself. */
export async function measureRepeats(
  dataset: Dataset,
  splits: readonly ValidatedSplit[],
  protocol: string,
  { metric }: Workbench,
): Promise<Scored> {
  const outcomes = await Promise.all(
    splits.map(async (split) => (await collectOutcomes(dataset, [split])).documents),
  );
  const totals = outcomes.map((decisions) => totalsOf(decisions, dataset));
  const values = totals.map((one) => valueOf(one, metric));
  const value = mean(values);
  const standardDeviation = Math.sqrt(sum(values.map((one) => (one - value) ** 2)) / (values.length - 1));
  const baseline = mean(totals.map((one) => baselineOf(one, metric)));
  return {
    units: unitsOf(outcomes.flat(), dataset.classCount),
    measured: {
      protocol,
      ...coverageOf(dataset, splits),
      score: { value, interval: percentileInterval(values), baseline },
      details: { kind: 'repeated', values, standardDeviation },
    },
  };
}

/** Scores one learner's pass over `rows`, from the place `from` on. */
export function measureStream(
  { authors: writers, authorNames, targets, classes }: Dataset,
  { rows, from, predictions, met, scores }: Replayed & { readonly rows: Int32Array; readonly from: number },
  described: Pick<Measured, 'protocol' | 'cautions'>,
  { metric, seed }: Workbench,
): Scored {
  const tally = new StreamTally();
  const decisions = Array.from(rows.subarray(from), (row, at) => {
    tally.add(met.indexOf(targets[row]), scores[from + at], authorNames[writers[row]]);
    return { row, author: writers[row], truth: targets[row], predicted: predictions[0][from + at] };
  });
  const figures = tally.figures(
    met.map((index) => classes[index]),
    seed,
  );
  const units = unitsOf(decisions, classes.length);
  const { documents, authors } = figures;
  const score = scoreOf(figures, units, metric);
  return {
    units,
    measured: { ...described, documents, authors, score, details: { kind: 'stream', figures } },
  };
}
