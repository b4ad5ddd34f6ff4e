import { type RunSplit, type SplitJob, scoreSplit } from '@stylome/evaluation';
import type { Runtime } from './runtime.js';
import type { Task } from './task.js';

export const splitTask: Task<SplitJob, number[][]> = {
  module: import.meta.url,
  name: 'splitTask',
  run: scoreSplit,
};

export function splitRunner(runtime: Runtime): RunSplit {
  return (job) => runtime.run(splitTask, job);
}
