import { type Model, type PredictOptions, type ScoredDocument, screenLanguages } from '@stylome/core';
import { detectLanguage } from './language.js';
import { unpackScores } from './packed-scores.js';
import type { Runtime } from './runtime.js';
import { mapBatches, openSource, type Source, type SourceHooks } from './source.js';
import { predictorFor, scoreTask } from './tasks.js';

export interface OpenedModel {
  readonly model: Model;
  /** Scores each document, in order. None is left out for being empty or short. */
  score(source: Source, options?: PredictOptions, hooks?: SourceHooks): AsyncIterable<ScoredDocument[]>;
}

let opened = 0;

/** Checks that a model can be used with this runtime's plugins. `name` is what messages call it. */
export async function openModel(runtime: Runtime, file: Uint8Array, name: string): Promise<OpenedModel> {
  const bytes = new Uint8Array(new SharedArrayBuffer(file.length));
  bytes.set(file);
  const shared = { id: String(++opened), name, bytes };
  const { model } = await predictorFor(shared, runtime.registry);
  return {
    model,
    async *score(source, options = {}, hooks = {}) {
      // With the label, folders are read as they were in training, and so give their authors.
      const whole = 'paths' in source ? { ...source, label: model.label, keepAll: true } : source;
      const batches = openSource(runtime, whole, hooks);
      // Languages are detected here, so that no worker loads the detector's 100 MB.
      for await (const packed of mapBatches(runtime, batches, scoreTask, { model: shared, options }))
        yield await screenLanguages(unpackScores(packed), model.spec.language, detectLanguage);
    },
  };
}
