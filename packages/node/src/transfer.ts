import { basename } from 'node:path';
import {
  type BatchRequest,
  type ExtractedBatch,
  type Measurement,
  type Model,
  restorePipeline,
} from '@stylome/core';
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

/**
 * With the training corpus's columns, and then without. Its table of labels, filter or encoding could silently
 * misread another corpus, so those are left out.
 */
function waysToRead(source: Source): Omit<CorpusRequest, 'paths'>[] {
  const { columns, readers, joinAuthors, passageWords } = 'paths' in source ? source : ({} as CorpusRequest);
  return [
    { columns, readers, joinAuthors, passageWords },
    { joinAuthors, passageWords },
  ];
}

/** The model with its figure on each of the test corpora added to its card. */
export async function withTransfer(runtime: Runtime, job: TransferJob): Promise<Model> {
  const { model, dataset, source, test = [], seed } = job;
  if (test.length === 0) return model;
  const pipeline = await restorePipeline(model, runtime.registry);
  function measure(path: string, settings: Omit<CorpusRequest, 'paths'>): Promise<Measurement[]> {
    const batches = openSource(runtime, { ...settings, paths: [path], label: model.label });
    const extract = (request: BatchRequest): AsyncIterable<ExtractedBatch> =>
      extractBatches(runtime, batches, model.spec, request);
    return measureTransfer({ model, pipeline }, dataset, { name: basename(path), extract }, seed);
  }
  const [alike, plain] = waysToRead(source);
  const results = [...model.card.results];
  for (const path of test) {
    const measured = measure(path, alike).catch((error: unknown) =>
      measure(path, plain).catch(() => Promise.reject(error)),
    );
    results.push(...(await measured));
  }
  return { ...model, card: { ...model.card, results } };
}
