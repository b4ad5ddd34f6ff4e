import { PARSED_TIME, type PackSummary, type PipelineRequest } from '@stylome/core';
import {
  type Dataset,
  DatasetBuilder,
  type DatasetOptions,
  type EvaluateOptions,
  type Evaluation,
  evaluateDataset,
  protocolFields,
  type Training,
  type TrainOptions,
  trainOnDataset,
} from '@stylome/evaluation';
import { detectLanguage } from './language.js';
import { memoryBytes } from './memory.js';
import { DEFAULT_LABEL, missingLabel, type Prepared, prepare } from './prepare.js';
import type { Runtime } from './runtime.js';
import { extractBatches, type Source, type SourceHooks } from './source.js';
import { splitRunner } from './split-task.js';
import { withTransfer } from './transfer.js';

export interface JobHooks {
  readonly onRead?: SourceHooks['onProgress'];
  /** Called as each fit ends. */
  readonly onFit?: EvaluateOptions['onProgress'];
}

type JobSettings<Options> = PipelineRequest &
  Partial<Pick<DatasetOptions, 'label' | 'task'>> &
  Omit<Options, 'run' | 'detectLanguage' | 'onProgress'> &
  JobHooks;

export type EvaluateJob = JobSettings<EvaluateOptions>;
export type TrainJob = JobSettings<TrainOptions> & {
  /** Paths of other corpora, to measure the finished model on for its card. */
  readonly test?: readonly string[];
};

export interface LoadedDataset extends Pick<Prepared, 'spec' | 'extractor'> {
  readonly dataset: Dataset;
}

/** Reads a source and extracts its features, once. `checkPacks` may refuse the pipeline before that. */
export async function loadDataset(
  runtime: Runtime,
  source: Source,
  job: EvaluateJob,
  checkPacks?: (packs: readonly PackSummary[]) => void,
): Promise<LoadedDataset> {
  const { label = DEFAULT_LABEL, task } = job;
  const fields = protocolFields(job);
  const needsTimes = fields.includes(PARSED_TIME);
  const labelled = 'paths' in source ? { ...source, label, needsTimes } : source;
  const prepared = await prepare(runtime, labelled, job, { onProgress: job.onRead });
  const { spec, extractor, batches } = prepared;
  checkPacks?.(extractor.packs);
  const builder = new DatasetBuilder(extractor.packs, {
    label,
    task,
    fields,
    memoryBytes: memoryBytes(),
  });
  for await (const batch of extractBatches(runtime, batches, spec, builder.request)) builder.add(batch);
  const missing = builder.size === 0 && missingLabel(prepared, label);
  if (missing) throw missing;
  return { dataset: builder.finish(), spec, extractor };
}

/** A job's options with the means to run its fits. */
export function withRunner<Job extends JobHooks>(runtime: Runtime, job: Job): Job & EvaluateOptions {
  return { ...job, run: splitRunner(runtime), detectLanguage, onProgress: job.onFit };
}

export async function evaluateCorpus(
  runtime: Runtime,
  source: Source,
  job: EvaluateJob = {},
): Promise<Evaluation> {
  const { dataset, spec } = await loadDataset(runtime, source, job);
  return (await evaluateDataset(dataset, spec, withRunner(runtime, job))).evaluation;
}

export async function trainCorpus(runtime: Runtime, source: Source, job: TrainJob = {}): Promise<Training> {
  const { dataset, spec, extractor } = await loadDataset(runtime, source, job);
  const training = await trainOnDataset(
    dataset,
    spec,
    { extractor, registry: runtime.registry },
    withRunner(runtime, job),
  );
  return {
    ...training,
    model: await withTransfer(runtime, { ...job, model: training.model, dataset, source }),
  };
}
