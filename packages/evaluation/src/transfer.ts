import {
  argmax,
  type BatchRequest,
  classKey,
  type ExtractedBatch,
  InputError,
  isLabelled,
  LabelIndex,
  type LivePipeline,
  type Measurement,
  type Model,
  PRINT_LENGTH,
  probabilitiesOf,
  scoreExtracted,
} from '@stylome/core';
import { type Dataset, labelledRequest } from './dataset.js';
import { figuresOf } from './evaluate.js';
import { mean } from './groups.js';
import type { Outcome } from './metrics/outcome.js';
import { textIdsOf } from './repeats.js';
import { DEFAULT_SEED } from './splits.js';
import { numberIn } from './targets.js';
import { measurementOf } from './train.js';

interface TestCorpus {
  readonly name: string;
  readonly extract: (request: BatchRequest) => AsyncIterable<ExtractedBatch>;
}

interface Tested extends Outcome {
  readonly print: Int32Array;
  readonly whose: keyof typeof WHOSE;
}

const WHOSE = {
  unseen: '',
  unknown: ', authors unknown',
  seen: ', by author ids that were also trained on',
} as const;

function targetReader({ label, classes }: Model, corpus: string): (value: string, id?: string) => number {
  const classKeys = classes.map(classKey);
  return (value, id) => {
    const target = classes.length > 0 ? classKeys.indexOf(classKey(value)) : numberIn(value);
    if (classes.length > 0 ? target >= 0 : Number.isFinite(target)) return target;
    const wanted = classes.length > 0 ? `one of ${classes.join(', ')}` : 'a number';
    throw new InputError(
      `${corpus}: document ${id} has "${value}" for "${label}", and it must be ${wanted}.`,
    );
  };
}

async function testAll(
  model: Model,
  pipeline: LivePipeline,
  { targets, authorNames, guessedFrom = '', clues }: Dataset,
  { name, extract }: TestCorpus,
): Promise<Tested[]> {
  const { label, classes, calibration } = model;
  const targetOf = targetReader(model, name);
  const trainingMean = mean(targets);
  const authors = new LabelIndex(authorNames);
  const trainedClues = new Set(clues.get(guessedFrom));
  const tested: Tested[] = [];
  for await (const batch of extract(labelledRequest(label))) {
    const [ids, writers, labels, wholes] = batch.fields;
    for (const [row, value] of labels.entries()) {
      if (!isLabelled(value) || !batch.excerpts[row].trim()) continue;
      const { scores } = scoreExtracted(pipeline, batch.rows, row, classes.length);
      const probabilities = classes.length > 0 ? probabilitiesOf(scores, calibration) : [];
      const clue = batch.clues.get(guessedFrom)?.[row];
      const author = authors.idOf(writers[row] ?? `\0${clue || (wholes[row] ?? ids[row])}`);
      const seen = author < authorNames.length || (clue && trainedClues.has(clue));
      tested.push({
        row: tested.length,
        author,
        truth: targetOf(value, ids[row]),
        predicted: classes.length > 0 ? argmax(probabilities) : scores[0],
        probabilities,
        trainingMean,
        answered: true,
        print: batch.prints.subarray(row * PRINT_LENGTH, (row + 1) * PRINT_LENGTH),
        whose: seen ? 'seen' : writers[row] !== undefined && authorNames.length > 0 ? 'unseen' : 'unknown',
      });
    }
  }
  return tested;
}

function withoutCopies(training: Dataset, tested: readonly Tested[]): Tested[] {
  const first = training.ids.length;
  const prints = new Int32Array((first + tested.length) * PRINT_LENGTH);
  prints.set(training.prints);
  for (const { row, print } of tested) prints.set(print, (first + row) * PRINT_LENGTH);
  // Nobody is on both sides here, so an author's own second edition counts as a copy too.
  const authors = Int32Array.from([...training.authors, ...tested.map(({ author }) => first + author)]);
  const textIds = textIdsOf(prints, authors);
  const trainedOn = new Set(textIds.subarray(0, first));
  return tested.filter(({ row }) => !trainedOn.has(textIds[first + row]));
}

/**
 * How a trained model does on another corpus, leaving out copies of the texts that it was trained on. Authors
 * whose ids the training corpus has too may be the same people, so they get a figure of their own.
 */
export async function measureTransfer(
  { model, pipeline }: { readonly model: Model; readonly pipeline: LivePipeline },
  training: Dataset,
  corpus: TestCorpus,
  seed = DEFAULT_SEED,
): Promise<Measurement[]> {
  const { name } = corpus;
  const outcomes = withoutCopies(training, await testAll(model, pipeline, training, corpus));
  if (outcomes.length === 0) {
    throw new InputError(
      `${name} has no document with a "${model.label}" that the model was not trained on.`,
    );
  }
  return Object.entries(WHOSE).flatMap(([kind, words]) => {
    const part = outcomes.filter(({ whose }) => whose === kind);
    if (part.length === 0) return [];
    const figures = figuresOf(model, { documents: part, authors: part }, seed);
    return measurementOf(figures, `${part.length} documents of ${name}${words}`);
  });
}
