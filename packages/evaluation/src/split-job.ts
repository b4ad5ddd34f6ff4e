import { type Examples, fitPipeline, type PipelineSpec, type Registry, scoreRows } from '@stylome/core';
import type { Split } from './splits.js';

export interface SplitJob extends Split {
  readonly examples: Examples;
  readonly spec: PipelineSpec;
  readonly seed: number;
}

/** Runs `scoreSplit`, here or in another thread. */
export type RunSplit = (job: SplitJob) => Promise<number[][]>;

/** Fits on the training rows, and gives the raw scores of the test rows. */
export async function scoreSplit(
  { examples, train, test, spec, seed }: SplitJob,
  registry: Registry,
): Promise<number[][]> {
  return scoreRows(await fitPipeline(examples, train, spec, registry, seed), examples, test);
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
