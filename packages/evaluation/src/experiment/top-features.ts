import {
  argmax,
  type FittedPipeline,
  fitPipeline,
  type PipelineSpec,
  rowWeights,
  vectorsOf,
} from '@stylome/core';
import type { Dataset } from '../dataset.js';
import { mean } from '../groups.js';
import { nameOf, rowsWith } from './names.js';
import { allRows } from './protocols.js';
import type { TopFeature } from './results.js';
import type { Workbench } from './workbench.js';

export interface TopFeaturesWork {
  readonly spec: PipelineSpec;
  readonly count: number;
  readonly quote: boolean;
}

/** Wording that fewer people use may point to one of them. A dense feature's name is nobody's wording. */
export const LEAST_AUTHORS = 3;

/** How much each row counts towards an output: its own class against the rest, or its distance from the mean. */
function leanings(dataset: Dataset, { weighting }: PipelineSpec): (row: number, output: number) => number {
  const { targets, classCount } = dataset;
  const weights = rowWeights(weighting === 'documents' ? 'classes' : weighting, dataset);
  const centre = mean(Array.from(targets, (target, row) => target * weights[row]));
  return classCount > 0
    ? (row, output) => weights[row] * (Number(targets[row] === output) - 1 / classCount)
    : (row) => weights[row] * (targets[row] - centre);
}

/** A linear model's weights mislead for rare features, so take what each adds to the right answer's score. */
function strengthsOf(fitted: FittedPipeline, dataset: Dataset, spec: PipelineSpec): Float64Array {
  const { scorer, vocabulary } = fitted;
  if (!scorer.explain) return scorer.importances?.() ?? new Float64Array(0);
  const leaning = leanings(dataset, spec);
  const strengths = new Float64Array(vocabulary.kept.length);
  let row = 0;
  for (const vector of vectorsOf(fitted, dataset.matrix, allRows(dataset))) {
    for (let output = 0; output < Math.max(1, dataset.classCount); output++) {
      const { parts } = scorer.explain(vector, output);
      const factor = leaning(row, output);
      for (let at = 0; at < parts.length; at++)
        strengths[vector.columns[vector.start + at]] += factor * parts[at];
    }
    row++;
  }
  return strengths;
}

function favouredLabels(
  fitted: FittedPipeline,
  dataset: Dataset,
  spec: PipelineSpec,
  wanted: readonly number[],
): string[] {
  const { classes } = dataset;
  const leaning = leanings(dataset, spec);
  const totals = new Map(wanted.map((column) => [column, new Float64Array(Math.max(1, classes.length))]));
  let row = 0;
  for (const { columns, values, start, end } of vectorsOf(fitted, dataset.matrix, allRows(dataset))) {
    for (let entry = start; entry < end; entry++) {
      const own = totals.get(columns[entry]) ?? [];
      for (let output = 0; output < own.length; output++) own[output] += leaning(row, output) * values[entry];
    }
    row++;
  }
  return [...totals.values()].map((own) => classes[argmax(own)] ?? (own[0] > 0 ? 'higher' : 'lower'));
}

/** A signature is `personal` even if others address its owner by name: most documents that have it are one author's. */
function usageOf({ authors }: Dataset, rows: readonly number[]): { authors: number; personal: boolean } {
  const groups = [...Map.groupBy(rows, (row) => authors[row]).values()];
  return { authors: groups.length, personal: groups.some((own) => 2 * own.length > rows.length) };
}

/** Candidates for each place on the list, since some are passed over as too few authors' wording. */
const CANDIDATES = 10;

export async function topFeatures(
  { spec, count, quote }: TopFeaturesWork,
  bench: Workbench,
): Promise<TopFeature[]> {
  if (count === 0) return [];
  const dataset = await bench.dataset(spec);
  const fitted = await fitPipeline(dataset, allRows(dataset), spec, bench.registry, bench.seed);
  const { kept } = fitted.vocabulary;
  const strengths = strengthsOf(fitted, dataset, spec);
  const ranked = [...strengths.keys()]
    .filter((place) => strengths[place] > 0)
    .sort((a, b) => strengths[b] - strengths[a])
    .slice(0, count * CANDIDATES);
  const users = rowsWith(
    dataset,
    ranked.map((place) => kept[place]),
  );
  const shown = ranked
    .map((place, rank) => ({
      place,
      column: kept[place],
      row: users[rank][0],
      ...usageOf(dataset, users[rank]),
    }))
    .filter(
      ({ column, authors, personal }) =>
        quote || column < dataset.layout.names.length || (authors >= LEAST_AUTHORS && !personal),
    )
    .slice(0, count);
  const labels = favouredLabels(
    fitted,
    dataset,
    spec,
    shown.map(({ place }) => place),
  );
  return Promise.all(
    shown.map(async (feature, rank) => ({
      name: await nameOf(dataset, feature, spec, bench),
      label: labels[rank],
      strength: strengths[feature.place] / strengths[shown[0].place],
      authors: feature.authors,
    })),
  );
}
