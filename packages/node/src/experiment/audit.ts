import { addDrops } from '@stylome/core';
import { DEFAULT_FOLDS, type Evaluation } from '@stylome/evaluation';
import type { Audit, AuditStudy } from '@stylome/evaluation/experiment';
import { type EvaluateJob, evaluateCorpus } from '../batch-jobs.js';
import { DEFAULT_LABEL } from '../prepare.js';
import type { Runtime } from '../runtime.js';
import { readSource, type Source } from '../source.js';
import { readDocuments } from './corpora.js';
import { runExperiment } from './run.js';

/** An evaluation with the audit of its pipeline. The source is read once, so it may be a pipe. */
export async function auditCorpus(
  runtime: Runtime,
  source: Source,
  job: EvaluateJob,
): Promise<Evaluation & { readonly audit: Audit }> {
  const { label = DEFAULT_LABEL, task, seed, balance, folds = DEFAULT_FOLDS, foldsFrom } = job;
  const { preset, features, masks, transforms, learner, options, weighting, threshold } = job;
  const labelled = 'paths' in source ? { ...source, label } : source;
  const { documents, dropped } = await readDocuments(
    readSource(runtime, labelled, { onProgress: job.onRead }),
  );
  const evaluation = await evaluateCorpus(runtime, documents, job);
  addDrops(dropped, evaluation.dropped);
  const { studies } = await runExperiment(
    runtime,
    {
      label,
      task,
      seed,
      corpora: { corpus: { balance, language: evaluation.pipeline.language } },
      pipelines: {
        pipeline: {
          preset,
          features: features?.slice(),
          masks: masks?.slice(),
          transforms: transforms?.slice(),
          learner,
          options,
          weighting,
          threshold,
        },
      },
      studies: [
        {
          study: 'audit',
          protocol: foldsFrom ? { split: 'field', field: foldsFrom } : { split: 'author', folds },
        },
      ],
    },
    { documents: { corpus: documents }, onCell: ({ done, total }) => job.onFit?.(done, total) },
  );
  const { splits, streams, masks: masked, markers, findings } = studies[0] as AuditStudy;
  return { ...evaluation, dropped, audit: { splits, streams, masks: masked, markers, findings } };
}
