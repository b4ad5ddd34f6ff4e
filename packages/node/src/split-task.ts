import { fitsAtOnce, type RunSplit, type SplitJob, scoreSplit } from '@stylome/evaluation';
import pLimit from 'p-limit';
import { memoryBytes } from './memory.js';
import type { Runtime } from './runtime.js';
import type { Task } from './task.js';

export const splitTask: Task<SplitJob, number[][]> = {
  module: import.meta.url,
  name: 'splitTask',
  run: scoreSplit,
};

/** The rest is left to the learners' own tables and to other programs. */
const SHARE_OF_MEMORY = 2 / 3;

/** Leaves workers idle if fits on all of them would not fit in memory. */
export function splitRunner(runtime: Runtime): RunSplit {
  const budget = SHARE_OF_MEMORY * memoryBytes();
  const limit = pLimit(Infinity);
  return (job) => {
    const fits = fitsAtOnce(job, budget);
    const isIdle = limit.activeCount + limit.pendingCount === 0;
    limit.concurrency = isIdle ? fits : Math.min(limit.concurrency, fits);
    return limit(() => runtime.run(splitTask, job));
  };
}
