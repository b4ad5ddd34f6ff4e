import {
  AuthorPool,
  asDocuments,
  createPredictor,
  type Document,
  type Model,
  type Prediction,
  type PredictOptions,
  type Predictor,
  verdict,
} from '@stylome/core';
import type { Evaluation } from '@stylome/evaluation';
import {
  detectLanguage,
  type EvaluateJob,
  evaluateCorpus,
  type Source,
  type StreamJob,
  type StreamReport,
  streamCorpus,
  type TrainJob,
  trainCorpus,
} from '@stylome/node';
import { createRuntime, type RuntimeSettings, withRuntime } from './runtime.js';

/** A path, a reading request, or documents. */
export type Corpus = string | Source;

function sourceOf(corpus: Corpus): Source {
  return typeof corpus === 'string' ? { paths: [corpus] } : corpus;
}

/** Trains a model, whose card says how well it does on unseen authors. */
export async function train(corpus: Corpus, options: TrainJob & RuntimeSettings = {}): Promise<Model> {
  return (await withRuntime(options, (runtime) => trainCorpus(runtime, sourceOf(corpus), options))).model;
}

/** Cross-validates a pipeline, by default on unseen authors. */
export function evaluate(corpus: Corpus, options: EvaluateJob & RuntimeSettings = {}): Promise<Evaluation> {
  return withRuntime(options, (runtime) => evaluateCorpus(runtime, sourceOf(corpus), options));
}

/** Predicts each document and then learns it. */
export function stream(
  corpus: Corpus,
  options: StreamJob & RuntimeSettings = {},
): Promise<StreamReport | undefined> {
  return withRuntime(options, (runtime) => streamCorpus(runtime, sourceOf(corpus), options));
}

/** Loads a model's plugins once, for many calls. */
export async function loadPredictor(
  model: Model,
  settings: Pick<RuntimeSettings, 'plugins'> = {},
): Promise<Predictor> {
  return createPredictor(model, (await createRuntime(settings)).registry, detectLanguage);
}

export interface PredictSettings extends PredictOptions, Pick<RuntimeSettings, 'plugins'> {
  readonly by?: 'document' | 'author';
}

export async function predict(
  model: Model,
  texts: readonly (Document | string)[],
  settings: PredictSettings = {},
): Promise<Prediction[]> {
  const predictor = await loadPredictor(model, settings);
  if (settings.by !== 'author') return predictor.predict(texts, settings);
  const pool = new AuthorPool();
  for (const scored of await predictor.score(asDocuments(texts))) pool.add(scored);
  return pool.authors().map((author) => verdict(model, author, settings.minConfidence));
}
