import { basename } from 'node:path';
import { type BatchRequest, type ExtractedBatch, type Model, restorePipeline } from '@stylome/core';
import type { CorpusRequest } from '@stylome/corpus';
import { type Dataset, measureTransfer } from '@stylome/evaluation';
import type { Runtime } from './runtime.js';
import { extractBatches, openSource, type Source } from './source.js';

interface TransferJob {
  readonly model: Model;
  readonly dataset: Dataset;
  /** What the model was trained on. */
  readonly source: Source;
  readonly test?: readonly string[];
  readonly seed?: number;
}

/** A table of labels, a filter or an encoding belongs to one corpus, and could silently misread another. */
function sharedSettings(source: Source): Omit<CorpusRequest, 'paths'> {
  if (!('paths' in source)) return {};
  const { columns, readers, joinAuthors, passageWords } = source;
  return { columns, readers, joinAuthors, passageWords };
}

/** The model with its figure on each of the test corpora added to its card. */
export async function withTransfer(runtime: Runtime, job: TransferJob): Promise<Model> {
  const { model, dataset, source, test = [], seed } = job;
  if (test.length === 0) return model;
  const pipeline = await restorePipeline(model, runtime.registry);
  const results = [...model.card.results];
  for (const path of test) {
    const batches = openSource(runtime, { ...sharedSettings(source), paths: [path], label: model.label });
    const extract = (request: BatchRequest): AsyncIterable<ExtractedBatch> =>
      extractBatches(runtime, batches, model.spec, request);
    results.push(
      ...(await measureTransfer({ model, pipeline }, dataset, { name: basename(path), extract }, seed)),
    );
  }
  return { ...model, card: { ...model.card, results } };
}
