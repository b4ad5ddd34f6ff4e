import {
  type ExtractedBatch,
  InputError,
  type PipelineRequest,
  type PipelineSpec,
  pluginUses,
  profileWords,
  restorePipeline,
} from '@stylome/core';
import {
  type CurvePoint,
  DEFAULT_SEED,
  FrequentFeatures,
  minCountCaution,
  onlineLearner,
  type StreamPrediction,
  type StreamResult,
  StreamSession,
  startPipeline,
} from '@stylome/evaluation';
import type { JobHooks } from './batch-jobs.js';
import { Checkpointer, openCheckpoint } from './checkpoint.js';
import { DEFAULT_LABEL, missingLabel, prepare } from './prepare.js';
import type { Runtime } from './runtime.js';
import { extractBatches, isLive, openSource, type Source } from './source.js';

export interface StreamJob extends PipelineRequest, Pick<JobHooks, 'onRead'> {
  readonly label?: string;
  readonly seed?: number;
  /** A model file that is saved as the stream goes, and resumed from if it exists. */
  readonly checkpoint?: string;
  /** Report predictions for labelled documents too. */
  readonly reportAll?: boolean;
  /** Ends the stream early, with its checkpoint saved. */
  readonly signal?: AbortSignal;
  /** Called after each batch. */
  readonly onBatch?: (predictions: readonly StreamPrediction[], progress: CurvePoint) => void | Promise<void>;
}

export interface StreamReport extends StreamResult {
  readonly pipeline: PipelineSpec;
  readonly interrupted: boolean;
}

interface OpenStream {
  readonly session: StreamSession;
  readonly spec: PipelineSpec;
  readonly batches: AsyncIterable<ExtractedBatch>;
  readonly cautions: readonly string[];
  readonly missingLabel?: InputError;
}

/** A second pass over a corpus this small comes from memory. */
const MOST_KEPT_VALUES = 8_000_000;

async function openStream(runtime: Runtime, given: Source, job: StreamJob): Promise<OpenStream> {
  const { registry } = runtime;
  const saved = job.checkpoint ? await openCheckpoint(job.checkpoint, job, registry) : undefined;
  const label = saved?.label ?? job.label ?? DEFAULT_LABEL;
  const source = 'paths' in given ? { ...given, label } : given;
  const hooks = { onProgress: job.onRead };
  const options = {
    seed: job.seed ?? DEFAULT_SEED,
    reportAll: job.reportAll,
    resumable: job.checkpoint !== undefined,
    shuffled: 'paths' in given && given.order === 'shuffled',
  };
  const extract = (
    session: StreamSession,
    spec: PipelineSpec,
    input = openSource(runtime, source, hooks),
  ): AsyncIterable<ExtractedBatch> => extractBatches(runtime, input, spec, session.request);
  if (saved) {
    const session = new StreamSession(saved, await restorePipeline(saved, registry), options);
    return { session, spec: saved.spec, batches: extract(session, saved.spec), cautions: [] };
  }

  if (job.learner) await onlineLearner(job.learner, registry);
  const prepared = await prepare(runtime, source, job, {
    ...hooks,
    streaming: true,
    wantsLanguage: options.resumable,
  });
  const { spec, extractor } = prepared;
  const pipeline = await startPipeline(spec, extractor, registry);
  const frame = {
    spec,
    label,
    plugins: pluginUses(spec, extractor, registry),
    profile: profileWords(prepared.excerpts),
  };
  const session = new StreamSession(frame, pipeline, options);
  const opened = {
    session,
    spec,
    batches: extract(session, spec, prepared.batches),
    missingLabel: missingLabel(prepared, label),
  };
  const counted = extractor.packs.find(({ minCount }) => minCount > 0);
  if (!counted) return { ...opened, cautions: [] };

  if (isLive(source) || !('paths' in source || Array.isArray(source))) {
    throw new InputError(
      `A minimum count needs two passes, so it works on files only. Give a file, or use --set ${counted.id}.minCount=0.`,
    );
  }
  const frequent = new FrequentFeatures(pipeline);
  const kept: ExtractedBatch[] = [];
  let values = 0;
  for await (const batch of opened.batches) {
    const { rows } = batch;
    frequent.add(rows);
    values += rows.values.length;
    if (values > MOST_KEPT_VALUES) kept.length = 0;
    else kept.push({ ...batch, rows: { ...rows, keys: rows.keys.slice(), values: rows.values.slice() } });
  }
  async function* again(): AsyncIterable<ExtractedBatch> {
    yield* values > MOST_KEPT_VALUES ? extract(session, spec) : kept;
  }
  return { ...opened, batches: again(), cautions: [minCountCaution(counted.minCount)] };
}

/** The promise's value, or undefined once the time is up or the signal fires. */
function awaitUnless<Value>(
  promise: Promise<Value>,
  milliseconds?: number,
  signal?: AbortSignal,
): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    const timer = milliseconds === undefined ? undefined : setTimeout(stop, milliseconds);
    function stop(): void {
      clearTimeout(timer);
      signal?.removeEventListener('abort', stop);
      resolve(undefined);
    }
    signal?.addEventListener('abort', stop);
    void promise.then(resolve, reject).then(stop);
  });
}

async function consume({ session, batches }: OpenStream, job: StreamJob): Promise<void> {
  const checkpointer = job.checkpoint ? new Checkpointer(job.checkpoint, session) : undefined;
  const iterator = batches[Symbol.asyncIterator]();
  // What was learned before a bad line is kept.
  const saveAndThrow = async (error: unknown): Promise<never> => {
    await checkpointer?.save();
    throw error;
  };
  for (let next = iterator.next(); !job.signal?.aborted;) {
    const step = await awaitUnless(next, checkpointer?.wait(), job.signal).catch(saveAndThrow);
    if (step?.done) {
      session.finish();
      break;
    }
    if (step) {
      const predictions = session.take(step.value);
      await Promise.resolve(job.onBatch?.(predictions, session.progress())).catch(saveAndThrow);
    }
    if (checkpointer?.wait() === 0) await checkpointer.save();
    if (step && !job.signal?.aborted) next = iterator.next();
  }
  await checkpointer?.save();
}

/** Test-then-train over a source, in its order. Undefined if it was stopped before any labelled document. */
export async function streamCorpus(
  runtime: Runtime,
  source: Source,
  job: StreamJob = {},
): Promise<StreamReport | undefined> {
  const opened = await awaitUnless(openStream(runtime, source, job), undefined, job.signal);
  if (!opened) return undefined;
  await consume(opened, job);
  const interrupted = job.signal?.aborted ?? false;
  if (opened.session.progress().documents === 0) {
    if (interrupted) return undefined;
    throw opened.missingLabel ?? new InputError('The stream ended with no labelled document.');
  }
  const result = opened.session.result();
  return {
    ...result,
    cautions: [...opened.cautions, ...result.cautions],
    pipeline: opened.spec,
    interrupted,
  };
}
