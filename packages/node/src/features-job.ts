import { type Batch, type ExtractionSpec, fieldOf, type PipelineRequest, qualifiedName } from '@stylome/core';
import { parseBatch } from '@stylome/corpus';
import type { JobHooks } from './batch-jobs.js';
import { DEFAULT_LABEL, prepare } from './prepare.js';
import type { Runtime } from './runtime.js';
import { mapBatches, type Source } from './source.js';
import type { Task } from './task.js';
import { extractorFor } from './tasks.js';

export interface FeatureRow {
  readonly id: string;
  readonly author?: string;
  readonly label?: string;
  /** The names of this row's sparse features. */
  readonly names: readonly string[];
  /** The dense features' values, and then the sparse ones'. */
  readonly values: Float32Array;
}

export interface NamedFeatures {
  readonly denseNames: readonly string[];
  /** Whether any pack is sparse, so that the columns are known only at the end. */
  readonly sparse: boolean;
  readonly batches: AsyncIterable<FeatureRow[]>;
}

export const nameFeaturesTask: Task<{ batch: Batch; spec: ExtractionSpec; label: string }, FeatureRow[]> = {
  module: import.meta.url,
  name: 'nameFeaturesTask',
  async run({ batch, spec, label }, registry) {
    const [{ documents }, extractor] = await Promise.all([
      parseBatch(batch, registry),
      extractorFor(spec, registry),
    ]);
    const dense = new Set(extractor.packs.filter((pack) => pack.dense).map(({ id }) => id));
    return documents.map((document) => {
      const row = { id: document.id, author: document.author, label: fieldOf(document, label) };
      if (dense.size === extractor.packs.length)
        return { ...row, names: [], values: extractor.extract([document]).values.slice() };
      const features = extractor.trace(document);
      const sparse = features.filter(({ pack }) => !dense.has(pack));
      const ordered = [...features.filter(({ pack }) => dense.has(pack)), ...sparse];
      return {
        ...row,
        names: sparse.map(qualifiedName),
        values: Float32Array.from(ordered, ({ value }) => value),
      };
    });
  },
};

/** Holds all rows, to leave out the features that occur less often than their pack asks. */
async function* keepFrequent(
  batches: AsyncIterable<FeatureRow[]>,
  denseCount: number,
  least: (name: string) => number,
): AsyncIterable<FeatureRow[]> {
  const all: FeatureRow[][] = [];
  const totals = new Map<string, number>();
  for await (const rows of batches) {
    all.push(rows);
    for (const { names, values } of rows) {
      for (const [at, name] of names.entries())
        totals.set(name, (totals.get(name) ?? 0) + values[denseCount + at]);
    }
  }
  const kept = new Set([...totals].filter(([name, total]) => total >= least(name)).map(([name]) => name));
  for (const rows of all) {
    yield rows.map(({ names, values, ...row }) => ({
      ...row,
      names: names.filter((name) => kept.has(name)),
      values: values.filter((_, at) => at < denseCount || kept.has(names[at - denseCount])),
    }));
  }
}

/** Each document's features as the packs give them, before any transform. No document is left out. */
export async function nameFeatures(
  runtime: Runtime,
  source: Source,
  job: PipelineRequest & Pick<JobHooks, 'onRead'> & { readonly label?: string },
): Promise<NamedFeatures> {
  const { label = DEFAULT_LABEL } = job;
  const labelled = 'paths' in source ? { ...source, label, keepAll: true } : source;
  const { spec, extractor, batches } = await prepare(runtime, labelled, job, {
    onProgress: job.onRead,
    wantsLanguage: false,
  });
  const { packs } = extractor;
  const denseNames = packs.flatMap(({ id, features }) =>
    features.map(({ name }) => qualifiedName({ pack: id, name })),
  );
  const rows = mapBatches(runtime, batches, nameFeaturesTask, { spec, label });
  const least = (name: string): number =>
    packs.find(({ id }) => name.startsWith(`${id}:`))?.minCount || -Infinity;
  return {
    denseNames,
    sparse: packs.some(({ dense }) => !dense),
    batches: packs.some(({ minCount }) => minCount > 0) ? keepFrequent(rows, denseNames.length, least) : rows,
  };
}
