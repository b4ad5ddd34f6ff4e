import {
  AuthorPool,
  asDocuments,
  createPredictor,
  type Document,
  type DocumentInput,
  encodeModel,
  type Model,
  type Prediction,
  type PredictOptions,
  type Predictor,
  type ScoredDocument,
  sum,
  verdict,
} from '@stylome/core';
import type { Evaluation } from '@stylome/evaluation';
import {
  detectLanguage,
  type EvaluateJob,
  evaluateCorpus,
  openModel,
  type StreamJob,
  type StreamReport,
  streamCorpus,
  type TrainJob,
  trainCorpus,
} from '@stylome/node';
import { assertModel, type Corpus, checkOptions, sourceOf } from './arguments.js';
import { createRuntime, type RuntimeSettings, withRuntime } from './runtime.js';

/** Trains a model, whose card says how well it does on unseen authors. */
export async function train(corpus: Corpus, options: TrainJob & RuntimeSettings = {}): Promise<Model> {
  checkOptions('train', options);
  return (await withRuntime(options, (runtime) => trainCorpus(runtime, sourceOf(corpus), options))).model;
}

/** Cross-validates a pipeline, by default on unseen authors. */
export async function evaluate(
  corpus: Corpus,
  options: EvaluateJob & RuntimeSettings = {},
): Promise<Evaluation> {
  checkOptions('evaluate', options);
  return withRuntime(options, (runtime) => evaluateCorpus(runtime, sourceOf(corpus), options));
}

/** Predicts each document and then learns it. */
export async function stream(
  corpus: Corpus,
  options: StreamJob & RuntimeSettings = {},
): Promise<StreamReport | undefined> {
  checkOptions('stream', options);
  return withRuntime(options, (runtime) => streamCorpus(runtime, sourceOf(corpus), options));
}

/** Loads a model's plugins once, for many calls. */
export async function loadPredictor(
  model: Model,
  settings: Pick<RuntimeSettings, 'plugins'> = {},
): Promise<Predictor> {
  assertModel(model);
  return createPredictor(model, (await createRuntime(settings)).registry, detectLanguage);
}

export interface PredictSettings extends PredictOptions, RuntimeSettings {
  readonly by?: 'document' | 'author';
}

/** Less text than this is scored before workers could start. */
const MUCH_TEXT = 1 << 20;

async function score(
  model: Model,
  documents: readonly Document[],
  settings: RuntimeSettings,
  options: PredictOptions,
): Promise<ScoredDocument[]> {
  if (sum(documents.map(({ text }) => text.length)) < MUCH_TEXT)
    return (await loadPredictor(model, settings)).score(documents, options);
  return withRuntime(settings, async (runtime) => {
    const opened = await openModel(runtime, encodeModel(model), 'The model');
    return (await Array.fromAsync(opened.score(documents, options))).flat();
  });
}

export async function predict(
  model: Model,
  texts: Iterable<DocumentInput> | DocumentInput,
  settings: PredictSettings = {},
): Promise<Prediction[]> {
  assertModel(model);
  checkOptions('predict', settings);
  const { by, explain, minConfidence } = settings;
  const scored = await score(model, asDocuments(texts), settings, by === 'author' ? {} : { explain });
  if (by !== 'author') return scored.map((document) => verdict(model, document, minConfidence));
  const pool = new AuthorPool();
  for (const document of scored) pool.add(document);
  return pool.authors().map((author) => verdict(model, author, minConfidence));
}
