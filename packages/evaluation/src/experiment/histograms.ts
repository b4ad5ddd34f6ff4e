import { correlator, documentCounts, matchNames, type PipelineSpec, rowOf } from '@stylome/core';
import type { Dataset } from '../dataset.js';
import type { Histogram } from './results.js';
import type { Workbench } from './workbench.js';

export interface HistogramsWork {
  readonly spec: PipelineSpec;
  readonly names?: readonly string[];
}

const MOST_BINS = 20;
const DEFAULT_COUNT = 6;
/** The share at each end that may not stretch the axis. */
const OUTLYING = 0.01;

function histogramOf({ matrix, layout, classes, targets }: Dataset, column: number): Histogram {
  const values = targets.map((_, row) => {
    const { columns, values: all, start, end } = rowOf(matrix, row);
    const at = columns.subarray(start, end).indexOf(column);
    return at < 0 ? 0 : all[start + at];
  });
  const sorted = values.toSorted();
  const bins = Math.min(MOST_BINS, Math.ceil(Math.sqrt(sorted.length)));
  const tail = Math.floor(OUTLYING * sorted.length);
  const low = sorted[tail];
  const width = (sorted[sorted.length - 1 - tail] - low || sorted[sorted.length - 1] - low || 1) / bins;
  const series = (classes.length > 0 ? classes : ['all']).map((label) => ({
    label,
    counts: Array.from({ length: bins }, () => 0),
  }));
  for (const [row, value] of values.entries()) {
    const bin = Math.max(0, Math.min(bins - 1, Math.floor((value - low) / width)));
    series[classes.length > 0 ? targets[row] : 0].counts[bin]++;
  }
  const edges = Array.from({ length: bins + 1 }, (_, edge) => low + edge * width);
  return { feature: layout.names[column], edges, series };
}

function mostTelling(dataset: Dataset, columns: readonly number[]): number[] {
  const correlations = correlator(dataset);
  const lists = (dataset.classCount > 0 ? [...dataset.classes.keys()] : [undefined]).map((label) =>
    correlations.against(label),
  );
  const strength = (column: number): number => Math.max(...lists.map((rs) => Math.abs(rs[column])));
  // A feature that most documents lack draws as one spike at 0, so such features come last.
  const counts = documentCounts(dataset.matrix);
  const isRare = (column: number): number => Number(2 * counts[column] < dataset.matrix.rowCount);
  return columns
    .toSorted((a, b) => isRare(a) - isRare(b) || strength(b) - strength(a))
    .slice(0, DEFAULT_COUNT);
}

export async function histograms({ spec, names }: HistogramsWork, bench: Workbench): Promise<Histogram[]> {
  const dataset = await bench.dataset(spec);
  const { layout } = dataset;
  const own = [...layout.names.keys()].filter((column) =>
    spec.features.some(({ id }) => id === layout.packs[layout.packOf[column]].id),
  );
  if (own.length === 0) return [];
  const named = names && matchNames(names, layout.names, 'histograms');
  const columns = named ? own.filter((column) => named[column]) : mostTelling(dataset, own);
  return columns.map((column) => histogramOf(dataset, column));
}
