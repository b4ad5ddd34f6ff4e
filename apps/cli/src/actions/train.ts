import { assertWritable, saveModel, trainCorpus } from '@stylome/node';
import { type JobFlags, openJob } from '../job.js';
import type { ValidationFlags } from '../options.js';
import { cardLines, cardOf, modelCautions } from '../views/card.js';
import { droppedLines, printResult } from '../views/result.js';

interface TrainFlags extends JobFlags, ValidationFlags {
  readonly out: string;
  readonly validate: boolean;
  readonly notice?: string;
  readonly test?: string[];
}

export async function train(paths: string[], flags: TrainFlags): Promise<void> {
  const { out, task, balance, folds, foldsFrom, validate, notice, test = [] } = flags;
  await assertWritable(out, [...paths, ...test, flags.labels ?? '']);
  const { runtime, source, settings } = await openJob(paths, flags);
  const job = { ...settings, task, balance, folds, foldsFrom, validate, notice, test };
  const { model, evaluation, dropped } = await trainCorpus(runtime, source, job);
  await saveModel(out, model);
  const cautions = [...new Set([...modelCautions(model), ...(evaluation?.cautions ?? [])])];
  await printResult({ model: out, ...cardOf(model), dropped, evaluation, cautions }, flags, () => [
    ...cardLines(model),
    ...droppedLines(dropped),
    `Saved to ${out}.`,
  ]);
}
