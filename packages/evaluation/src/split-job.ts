import { type Examples, fitPipeline, type PipelineSpec, pick, type Registry, scoreRows } from '@stylome/core';
import { ENTRY_BYTES } from './shared-arrays.js';
import type { Split } from './splits.js';

export interface SplitJob extends Split {
  readonly examples: Examples;
  readonly spec: PipelineSpec;
  readonly seed: number;
}

/** Runs `scoreSplit`, here or in another thread. */
export type RunSplit = (job: SplitJob) => Promise<number[][]>;

/**
 * Fits on the training rows, and gives the raw scores of the test rows. A class with no training rows gets
 * the lowest of the others' scores: the learner's stand-in is far below them all, and would skew calibration.
 */
export async function scoreSplit(
  { examples, train, test, spec, seed }: SplitJob,
  registry: Registry,
): Promise<number[][]> {
  const rows = scoreRows(await fitPipeline(examples, train, spec, registry, seed), examples, test);
  if (rows.some((scores) => scores.some(Number.isNaN)))
    throw new Error(
      `The learner "${spec.learner.id}" gave a score that is not a number, so there is no result.`,
    );
  const learned = [...new Set(pick(examples.targets, train))];
  if (learned.length >= examples.classCount) return rows;
  return rows.map((scores) => {
    // A little lower, so that it never wins a tie.
    const lowest = Math.min(...learned.map((label) => scores[label])) - 1e-6;
    return scores.map((score, label) => (learned.includes(label) ? score : lowest));
  });
}

/** How many such fits can run at once, beside the corpus, in this much memory. Each copies its training rows. */
export function fitsAtOnce({ examples: { matrix }, train }: SplitJob, memoryBytes: number): number {
  const corpusBytes = ENTRY_BYTES * matrix.ends[matrix.rowCount - 1];
  const fitBytes = (corpusBytes * train.length) / matrix.rowCount;
  return Math.max(1, Math.floor((memoryBytes - corpusBytes) / (fitBytes || 1)));
}

/** Runs splits on this thread, one at a time, so that only one is in memory. */
export function localSplitRunner(registry: Registry): RunSplit {
  let last: Promise<unknown> = Promise.resolve();
  return (job) => {
    const result = last.then(() => scoreSplit(job, registry));
    last = result.catch(() => undefined);
    return result;
  };
}
