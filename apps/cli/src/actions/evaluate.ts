import type { Protocol } from '@stylome/evaluation';
import { evaluateCorpus } from '@stylome/node';
import { type JobFlags, openJob } from '../job.js';
import type { ValidationFlags } from '../options.js';
import { evaluationLines } from '../views/evaluation.js';
import { printResult } from '../views/result.js';

export async function evaluate(
  paths: string[],
  flags: JobFlags & ValidationFlags & Pick<Protocol, 'split'>,
): Promise<void> {
  const { runtime, source, settings } = await openJob(paths, flags);
  const { task, balance, split, folds, foldsFrom } = flags;
  const evaluation = await evaluateCorpus(runtime, source, {
    ...settings,
    task,
    balance,
    split,
    folds,
    foldsFrom,
  });
  await printResult(evaluation, flags, evaluationLines);
}
