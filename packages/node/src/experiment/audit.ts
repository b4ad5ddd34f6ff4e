import { addDrops } from '@stylome/core';
import { beatsChance, DEFAULT_FOLDS, type Evaluation, type Figures } from '@stylome/evaluation';
import {
  type Audit,
  type AuditStudy,
  type ExperimentFile,
  placeOf,
  type ResultsStudy,
} from '@stylome/evaluation/experiment';
import type { EvaluateJob } from '../batch-jobs.js';
import { DEFAULT_LABEL } from '../prepare.js';
import type { Runtime } from '../runtime.js';
import { readSource, type Source } from '../source.js';
import { readDocuments } from './corpora.js';
import { runExperiment } from './run.js';

function experimentOf(job: EvaluateJob): ExperimentFile {
  const { label, task, seed, balance, language, split = 'author', folds = DEFAULT_FOLDS, foldsFrom } = job;
  const { preset, learner, options, weighting, threshold } = job;
  const lists = {
    features: job.features?.slice(),
    masks: job.masks?.slice(),
    transforms: job.transforms?.slice(),
  };
  const given = foldsFrom === undefined ? undefined : ({ split: 'field', field: foldsFrom } as const);
  return {
    label,
    task,
    seed,
    corpora: { corpus: { balance, language } },
    pipelines: { pipeline: { preset, learner, options, weighting, threshold, ...lists } },
    studies: [
      { study: 'results', protocols: [given ?? { split, folds }] },
      { study: 'audit', protocol: given ?? { split: 'author', folds } },
    ],
  };
}

/** What `evaluateCorpus` gives, with the audit of its pipeline. The two share their features and their fits. */
export async function auditCorpus(
  runtime: Runtime,
  source: Source,
  job: EvaluateJob,
): Promise<Evaluation & { readonly audit: Audit }> {
  const { label = DEFAULT_LABEL } = job;
  const labelled = 'paths' in source ? { ...source, label } : source;
  const read = await readDocuments(readSource(runtime, labelled, { onProgress: job.onRead }));
  const { corpora, studies, provenance } = await runExperiment(runtime, experimentOf(job), {
    documents: { corpus: read.documents },
    onCell: ({ done, total }) => job.onFit?.(done, total),
  }).catch((error: unknown) => {
    // The user wrote no experiment, so a place in one would mean nothing to them.
    throw (placeOf(error) && (error as Error).cause) ?? error;
  });
  const [{ results }, { splits, streams, masks, markers, findings }] = studies as [ResultsStudy, AuditStudy];
  const [{ protocol, details, cautions }] = results;
  const { figures } = details as { figures: Figures };
  const [{ documents, authors, dropped }] = corpora;
  addDrops(read.dropped, dropped);
  return {
    label,
    documents,
    authors,
    dropped: read.dropped,
    protocol,
    ...figures,
    beatsChance: beatsChance(figures),
    cautions,
    pipeline: provenance.pipelines[0].spec,
    audit: { splits, streams, masks, markers, findings },
  };
}
