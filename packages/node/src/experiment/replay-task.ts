import { type Replayed, type ReplayJob, replay } from '@stylome/evaluation/experiment';
import type { Task } from '../task.js';

export const replayTask: Task<ReplayJob, Replayed> = {
  module: import.meta.url,
  name: 'replayTask',
  run: replay,
};
