import {
  argmax,
  type Examples,
  fitVocabulary,
  type PipelineSpec,
  pick,
  type Registry,
  type Step,
  type Vocabulary,
  vectorsOf,
} from '@stylome/core';
import { startLearner, startTransforms } from '../stream/online.js';

/** Test-then-train over extracted rows, for several learners that share the rest of a pipeline. */
export interface ReplayJob {
  readonly examples: Examples;
  /** In the stream's order. */
  readonly rows: Int32Array;
  readonly spec: PipelineSpec;
  readonly learners: readonly Step[];
}

export interface Replayed {
  /** For each learner, the class that it gave each row before it learned it; −1 for the first row. */
  readonly predictions: readonly Int16Array[];
  /** The classes in the order in which they were met, which is how an online learner numbers them. */
  readonly met: readonly number[];
  /** If there is one learner: each row's scores, for the classes met before it. */
  readonly scores: readonly (readonly number[])[];
}

/** As in a stream: the features that reach their minimum count, and then the first to appear. */
function streamVocabulary({ examples, rows, spec }: ReplayJob): Vocabulary {
  const { matrix, layout, minCounts } = examples;
  const usable = fitVocabulary(examples, rows, {
    ...spec,
    vocabulary: { minAuthors: 1, capacity: Infinity },
  });
  const dense = usable.kept.filter((column) => column < layout.names.length).length;
  const most = dense + spec.vocabulary.capacity;
  if (usable.kept.length <= most) return usable;
  const kept = new Set(
    usable.kept.filter((column, at) => at < dense || minCounts[layout.packOf[column]] > 0),
  );
  for (const row of rows) {
    for (let entry = matrix.starts[row]; entry < matrix.ends[row] && kept.size < most; entry++)
      if (usable.renumbered[matrix.columns[entry]] >= 0) kept.add(matrix.columns[entry]);
  }
  const renumbered = new Int32Array(matrix.columnCount).fill(-1);
  for (const [at, column] of [...kept].entries()) renumbered[column] = at;
  return { kept: Int32Array.from(kept), renumbered };
}

export async function replay(job: ReplayJob, registry: Registry): Promise<Replayed> {
  const { examples, rows, spec, learners } = job;
  const { matrix, layout, targets } = examples;
  const vocabulary = streamVocabulary(job);
  const names = layout.names.filter((_, column) => vocabulary.renumbered[column] >= 0);
  const packOf = pick(layout.packOf, vocabulary.kept);
  const transforms = await startTransforms(spec, { packs: layout.packs, packOf, names }, registry);
  const scorers = await Promise.all(learners.map((learner) => startLearner(learner, registry)));
  const predictions = learners.map(() => new Int16Array(rows.length).fill(-1));
  const kept: number[][] = [];
  const met: number[] = [];
  let at = 0;
  for (const vector of vectorsOf({ vocabulary, transforms: [] }, matrix, rows)) {
    for (const transform of transforms) {
      transform.observe?.(vector);
      transform.apply(vector);
    }
    const known = met.length;
    if (!met.includes(targets[rows[at]])) met.push(targets[rows[at]]);
    const truth = met.indexOf(targets[rows[at]]);
    for (const [index, scorer] of scorers.entries()) {
      const scores = scorer.score(vector).slice(0, known);
      if (known > 0) predictions[index][at] = met[argmax(scores)];
      if (scorers.length === 1) kept.push(scores);
      scorer.learn(vector, truth, 1);
    }
    at++;
  }
  return { predictions, met, scores: kept };
}
