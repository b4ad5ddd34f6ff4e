import {
  argmax,
  classKey,
  type DocumentBatch,
  excerptOf,
  fieldOf,
  InputError,
  isLabelled,
  LabelIndex,
  type Measurement,
  type Predictor,
  probabilitiesOf,
  tokenise,
} from '@stylome/core';
import type { Dataset } from './dataset.js';
import { figuresOf } from './evaluate.js';
import { mean } from './groups.js';
import type { Outcome } from './metrics/outcome.js';
import { DEFAULT_SEED } from './splits.js';
import { numberIn } from './targets.js';
import { measurementOf } from './train.js';

/**
 * How a trained model does on another corpus, leaving out any text that it was trained on. Authors whose ids
 * the training corpus has too may be the same people, so they get a figure of their own.
 */
export async function measureTransfer(
  predictor: Predictor,
  training: Pick<Dataset, 'excerpts' | 'targets' | 'authorNames'>,
  { name, batches }: { readonly name: string; readonly batches: AsyncIterable<DocumentBatch> },
  seed = DEFAULT_SEED,
): Promise<Measurement[]> {
  const { label, classes, calibration } = predictor.model;
  const trainedOn = new Set(training.excerpts);
  const trainingMean = mean(training.targets);
  const classKeys = classes.map(classKey);
  const authors = new LabelIndex(training.authorNames);
  const outcomes: Outcome[] = [];

  function targetOf(value: string, id: string): number {
    const target = classes.length > 0 ? classKeys.indexOf(classKey(value)) : numberIn(value);
    if (classes.length > 0 ? target >= 0 : Number.isFinite(target)) return target;
    const wanted = classes.length > 0 ? `one of ${classes.join(', ')}` : 'a number';
    throw new InputError(`${name}: document ${id} has "${value}" for "${label}", and it must be ${wanted}.`);
  }

  for await (const { documents } of batches) {
    const usable = documents.filter(
      (document) =>
        isLabelled(fieldOf(document, label)) && !trainedOn.has(excerptOf(tokenise(document.text).text)),
    );
    for (const [at, { id, author, scores }] of (await predictor.score(usable)).entries()) {
      const probabilities = classes.length > 0 ? probabilitiesOf(scores, calibration) : [];
      outcomes.push({
        row: outcomes.length,
        author: authors.idOf(author ?? `\0${id}`),
        truth: targetOf(fieldOf(usable[at], label) as string, id),
        predicted: classes.length > 0 ? argmax(probabilities) : scores[0],
        probabilities,
        trainingMean,
        answered: true,
      });
    }
  }
  if (outcomes.length === 0) {
    throw new InputError(`${name} has no document with a "${label}" that the model was not trained on.`);
  }
  return [false, true].flatMap((seen) => {
    const part = outcomes.filter(({ author }) => seen === author < training.authorNames.length);
    if (part.length === 0) return [];
    const figures = figuresOf({ classes }, { documents: part, authors: part }, seed);
    const whose = seen ? ', by author ids that were also trained on' : '';
    return measurementOf(figures, `${part.length} documents of ${name}${whose}`);
  });
}
