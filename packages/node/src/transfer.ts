import { basename } from 'node:path';
import { createPredictor, type Measurement, type Model } from '@stylome/core';
import { type Dataset, measureTransfer } from '@stylome/evaluation';
import type { Runtime } from './runtime.js';
import { readSource } from './source.js';

/** The model with its figure on each of these other corpora added to its card. */
export async function withTransfer(
  runtime: Runtime,
  model: Model,
  training: Dataset,
  paths: readonly string[],
  seed?: number,
): Promise<Model> {
  if (paths.length === 0) return model;
  const predictor = await createPredictor(model, runtime.registry);
  const results: Measurement[] = [...model.card.results];
  for (const path of paths) {
    const batches = readSource(runtime, { paths: [path], label: model.label });
    results.push(...(await measureTransfer(predictor, training, { name: basename(path), batches }, seed)));
  }
  return { ...model, card: { ...model.card, results } };
}
