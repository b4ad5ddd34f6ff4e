import { pick, range } from '../arrays.js';
import type { FittedTransform, Learner, Scorer, TrainingSet } from '../contracts/learning.js';
import type { PipelineSpec } from '../contracts/pipeline.js';
import { InputError } from '../errors.js';
import { parseOptions } from '../options.js';
import { seededRandom, shuffle } from '../random.js';
import type { Registry } from '../registry.js';
import { rowOf, type SparseMatrix, type SparseVector } from '../sparse.js';
import type { Examples } from './examples.js';
import { fitVocabulary, type Vocabulary } from './vocabulary.js';
import { rowWeights } from './weights.js';

export interface FittedPipeline {
  readonly vocabulary: Vocabulary;
  readonly transforms: readonly FittedTransform[];
  readonly scorer: Scorer;
}

type Entries = Pick<SparseMatrix, 'columns' | 'values'>;

// A fit's copy of its rows can be hundreds of megabytes. The next fit takes it over, unless it was collected.
let spare: WeakRef<Entries> | undefined;

function borrowEntries(length: number): Entries {
  const entries = spare?.deref();
  spare = undefined;
  if (entries && entries.columns.length >= length) return entries;
  // Pages that are never written cost nothing, so room for a larger fit is free.
  const room = Math.ceil(length * 1.6);
  return { columns: new Int32Array(room), values: new Float32Array(room) };
}

/** Copies the entries that the vocabulary keeps, and returns where the copy ends. */
function copyRow(
  source: SparseVector,
  renumbered: Int32Array,
  { columns, values }: Entries,
  start: number,
): number {
  const { columns: sourceColumns, values: sourceValues, end: sourceEnd } = source;
  let end = start;
  for (let entry = source.start; entry < sourceEnd; entry++) {
    const column = renumbered[sourceColumns[entry]];
    columns[end] = column;
    values[end] = sourceValues[entry];
    end += ~column >>> 31;
  }
  return end;
}

export function trainLearner(learner: Learner, options: unknown, data: TrainingSet): Scorer {
  if (data.classCount === 0 && !('fit' in learner && learner.regresses)) {
    throw new InputError(
      `The learner "${learner.id}" cannot predict a number. Choose one that can, such as ridge, or use --task classify.`,
    );
  }
  if ('fit' in learner) return learner.fit(data, options);
  const scorer = learner.start(options);
  for (const row of shuffle(range(data.matrix.rowCount), seededRandom(data.seed))) {
    scorer.learn(rowOf(data.matrix, row), data.targets[row], data.weights[row]);
  }
  return scorer;
}

/** Fits the vocabulary, the transforms and the learner on these rows, and on nothing else. */
export async function fitPipeline(
  examples: Examples,
  rows: Int32Array,
  spec: PipelineSpec,
  registry: Registry,
  seed: number,
): Promise<FittedPipeline> {
  const learner = await registry.get('learners', spec.learner.id);
  const vocabulary = fitVocabulary(examples, rows, spec);
  const { kept, renumbered } = vocabulary;
  const source = examples.matrix;
  const entries = borrowEntries(
    rows.reduce((total, row) => total + source.ends[row] - source.starts[row], 1),
  );
  const starts = new Int32Array(rows.length);
  const ends = new Int32Array(rows.length);
  for (let at = 0; at < rows.length; at++) {
    starts[at] = at === 0 ? 0 : ends[at - 1];
    ends[at] = copyRow(rowOf(source, rows[at]), renumbered, entries, starts[at]);
  }
  const { layout, classCount } = examples;
  const labelled = {
    targets: pick(examples.targets, rows),
    authors: pick(examples.authors, rows),
    classCount,
  };
  const data: TrainingSet = {
    ...labelled,
    matrix: { rowCount: rows.length, columnCount: kept.length, starts, ends, ...entries },
    layout: {
      packs: layout.packs,
      packOf: pick(layout.packOf, kept),
      names: layout.names.filter((_, column) => renumbered[column] >= 0),
    },
    weights: rowWeights(spec.weighting, labelled),
    seed,
  };

  const transforms: FittedTransform[] = [];
  for (const step of spec.transforms) {
    const transform = await registry.get('transforms', step.id);
    const fitted = await transform.fit(data, parseOptions(transform, step.options), {
      learner: (id) => registry.get('learners', id),
    });
    for (let row = 0; row < rows.length; row++) {
      const vector = rowOf(data.matrix, row);
      fitted.apply(vector);
      ends[row] = vector.end;
    }
    transforms.push(fitted);
  }
  const scorer = trainLearner(learner, parseOptions(learner, spec.learner.options), data);
  if (typeof scorer?.score !== 'function')
    throw new InputError(`The learner "${learner.id}" must give a scorer, with "score" and "state".`);
  spare = new WeakRef(entries);
  return { vocabulary, transforms, scorer };
}

/** An online learner gives no score for a class above those it has met. This one puts it last. */
export function padScores(scores: number[], classCount: number): number[] {
  if (scores.length >= classCount) return scores;
  const lowest = Math.min(0, ...scores) - 10;
  return Array.from({ length: classCount }, (_, index) => scores[index] ?? lowest);
}

/** Each of these rows as the learner sees it. The next vector outdates the last. */
export function* vectorsOf(
  pipeline: Omit<FittedPipeline, 'scorer'>,
  matrix: SparseMatrix,
  rows: Int32Array,
): Iterable<SparseVector> {
  const longest = rows.reduce((most, row) => Math.max(most, matrix.ends[row] - matrix.starts[row]), 0);
  const entries = { columns: new Int32Array(longest), values: new Float32Array(longest) };
  for (const row of rows) {
    const end = copyRow(rowOf(matrix, row), pipeline.vocabulary.renumbered, entries, 0);
    const vector = { columns: entries.columns, values: entries.values, start: 0, end };
    for (const transform of pipeline.transforms) transform.apply(vector);
    yield vector;
  }
}

/** The scores of each of these rows. */
export function scoreRows(
  pipeline: FittedPipeline,
  { matrix, classCount }: Examples,
  rows: Int32Array,
): number[][] {
  return Array.from(vectorsOf(pipeline, matrix, rows), (vector) =>
    padScores(pipeline.scorer.score(vector), classCount),
  );
}
