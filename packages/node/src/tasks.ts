import {
  type Batch,
  type BatchRequest,
  createExtractor,
  createPredictor,
  type DocumentBatch,
  decodeModel,
  type ExtractedBatch,
  type ExtractionSpec,
  type Extractor,
  extractBatch,
  type KeyedRows,
  type PredictOptions,
  type Predictor,
  type Registry,
} from '@stylome/core';
import { parseBatch } from '@stylome/corpus';
import { packScores, type PackedScores } from './packed-scores.js';
import { share } from './shared-pool.js';
import type { Task } from './task.js';

const module = import.meta.url;

/** Keeps the last thing loaded for each registry, since a job's batches all ask for the same one. */
export function lastLoaded<Value>(): (
  registry: Registry,
  key: string,
  load: () => Promise<Value>,
) => Promise<Value> {
  const loaded = new WeakMap<Registry, { key: string; value: Promise<Value> }>();
  return (registry, key, load) => {
    const last = loaded.get(registry);
    if (last?.key === key) return last.value;
    const value = load();
    loaded.set(registry, { key, value });
    return value;
  };
}

const extractors = lastLoaded<Extractor>();
const predictors = lastLoaded<Predictor>();

export function extractorFor(
  { language, masks, features }: ExtractionSpec,
  registry: Registry,
): Promise<Extractor> {
  const spec = { language, masks, features };
  return extractors(registry, JSON.stringify(spec), () => createExtractor(spec, registry));
}

export const parseTask: Task<{ batch: Batch }, DocumentBatch> = {
  module,
  name: 'parseTask',
  run: ({ batch }, registry) => parseBatch(batch, registry),
};

function sharedRows(rows: KeyedRows, registry: Registry): KeyedRows {
  const { keys, values } = rows;
  const { buffer, byteOffset } = share(registry, [keys, values]);
  return {
    ...rows,
    keys: new Int32Array(buffer, byteOffset, keys.length),
    values: new Float32Array(buffer, byteOffset + keys.byteLength, values.length),
  };
}

/** Its rows are to be given back. */
export const extractTask: Task<
  { batch: Batch; spec: ExtractionSpec; request: BatchRequest },
  ExtractedBatch
> = {
  module,
  name: 'extractTask',
  async run({ batch, spec, request }, registry) {
    const [documents, extractor] = await Promise.all([
      parseBatch(batch, registry),
      extractorFor(spec, registry),
    ]);
    const extracted = extractBatch(extractor, documents, request);
    return { ...extracted, rows: sharedRows(extracted.rows, registry) };
  },
};

/** A model's bytes, in shared memory so that posting them with each batch costs nothing. */
export interface SharedModel {
  readonly id: string;
  readonly name: string;
  readonly bytes: Uint8Array;
}

export function predictorFor({ id, name, bytes }: SharedModel, registry: Registry): Promise<Predictor> {
  return predictors(registry, id, () => createPredictor(decodeModel(bytes, name), registry));
}

export const scoreTask: Task<{ batch: Batch; model: SharedModel; options: PredictOptions }, PackedScores> = {
  module,
  name: 'scoreTask',
  async run({ batch, model, options }, registry) {
    const [{ documents }, predictor] = await Promise.all([
      parseBatch(batch, registry),
      predictorFor(model, registry),
    ]);
    return packScores(await predictor.score(documents, options));
  },
};
