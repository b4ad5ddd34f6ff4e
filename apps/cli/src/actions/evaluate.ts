import type { Protocol } from '@stylome/evaluation';
import { evaluateCorpus } from '@stylome/node';
import { type JobFlags, openJob } from '../job.js';
import type { ValidationFlags } from '../options.js';
import { auditLines } from '../views/audit.js';
import { evaluationLines } from '../views/evaluation.js';
import { printResult } from '../views/result.js';

export async function evaluate(
  paths: string[],
  flags: JobFlags & ValidationFlags & Pick<Protocol, 'split'> & { readonly audit?: boolean },
): Promise<void> {
  const { runtime, source, settings } = await openJob(paths, flags);
  const { task, balance, split, folds, foldsFrom } = flags;
  const job = { ...settings, task, balance, split, folds, foldsFrom };
  if (!flags.audit) return printResult(await evaluateCorpus(runtime, source, job), flags, evaluationLines);
  const { auditCorpus } = await import('@stylome/node/experiment');
  await printResult(await auditCorpus(runtime, source, job), flags, (result) => [
    ...evaluationLines(result),
    '',
    ...auditLines(result.audit),
  ]);
}
