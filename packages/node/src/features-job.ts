import { type Batch, type ExtractionSpec, type PipelineRequest, qualifiedName } from '@stylome/core';
import { parseBatch } from '@stylome/corpus';
import type { JobHooks } from './batch-jobs.js';
import { type FeatureBatch, featureBatch, keepFrequent } from './feature-rows.js';
import { DEFAULT_LABEL, prepare } from './prepare.js';
import type { Runtime } from './runtime.js';
import { mapBatches, type Source, type SourceHooks } from './source.js';
import type { Task } from './task.js';
import { extractorFor } from './tasks.js';

export interface NamedFeatures {
  readonly denseNames: readonly string[];
  /** Whether any pack is sparse, so that the columns are known only at the end. */
  readonly sparse: boolean;
  readonly batches: AsyncIterable<FeatureBatch>;
}

export const nameFeaturesTask: Task<{ batch: Batch; spec: ExtractionSpec; label: string }, FeatureBatch> = {
  module: import.meta.url,
  name: 'nameFeaturesTask',
  async run({ batch, spec, label }, registry) {
    const [{ documents }, extractor] = await Promise.all([
      parseBatch(batch, registry),
      extractorFor(spec, registry),
    ]);
    return featureBatch(extractor, documents, label);
  },
};

/** Each document's features as the packs give them, before any transform. No document is left out. */
export async function nameFeatures(
  runtime: Runtime,
  source: Source,
  job: PipelineRequest &
    Pick<JobHooks, 'onRead'> &
    Pick<SourceHooks, 'onDropped'> & { readonly label?: string },
): Promise<NamedFeatures> {
  const { label = DEFAULT_LABEL } = job;
  const labelled = 'paths' in source ? { ...source, label, keepAll: true } : source;
  const { spec, extractor, batches } = await prepare(runtime, labelled, job, {
    onProgress: job.onRead,
    onDropped: job.onDropped,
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
    batches: packs.some(({ minCount }) => minCount > 0) ? keepFrequent(rows, least) : rows,
  };
}
