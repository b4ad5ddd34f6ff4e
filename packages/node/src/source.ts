import { existsSync, statSync } from 'node:fs';
import {
  type Batch,
  type BatchRequest,
  type ExtractedBatch,
  type ExtractionSpec,
  type Document,
  type DocumentBatch,
  type DocumentInput,
  excerptOf,
} from '@stylome/core';
import {
  type CorpusHooks,
  type CorpusRequest,
  isRawBatch,
  mapAhead,
  openCorpus,
  parseBatch,
  readCorpus,
  readGiven,
} from '@stylome/corpus';
import type { Runtime } from './runtime.js';
import { giveBack, share } from './shared-pool.js';
import type { Task } from './task.js';
import { extractTask, parseTask } from './tasks.js';

/** Files to read, or documents that are at hand. */
export type Source = CorpusRequest | Iterable<DocumentInput> | AsyncIterable<DocumentInput>;

export type SourceHooks = Omit<CorpusHooks, 'parse'>;

/** Past this size on disk, workers start at once and not when the first batches prove slow. */
const LARGE_BYTES = 1 << 20;
export const SAMPLE_DOCUMENTS = 300;
const SAMPLE_CHARACTERS = 1 << 22;

function isPipe(path: string): boolean {
  return path === '-' || (existsSync(path) && statSync(path).isFIFO());
}

/** Whether it is a pipe or an async iterable, which may fall idle and can be read only once. */
export function isLive(source: Source): boolean {
  return 'paths' in source ? source.paths.some(isPipe) : Symbol.asyncIterator in source;
}

async function runOnBatch<Settings, Result>(
  runtime: Runtime,
  batch: Batch,
  task: Task<Settings & { batch: Batch }, Result>,
  settings: Settings,
): Promise<Result> {
  if (!isRawBatch(batch) || !batch.bytes) return runtime.run(task, { ...settings, batch });
  const joined = share(runtime.registry, batch.bytes);
  return runtime
    .run(task, { ...settings, batch: { ...batch, bytes: [joined] } })
    .finally(() => giveBack(joined));
}

function corpusHooks(runtime: Runtime, hooks: SourceHooks = {}): CorpusHooks {
  return {
    ...hooks,
    parse: (raw) => runOnBatch(runtime, raw, parseTask, {}),
    onProgress(bytes, total) {
      if ((total ?? bytes) > LARGE_BYTES) runtime.startWorkers();
      hooks.onProgress?.(bytes, total);
    },
  };
}

export function openSource(runtime: Runtime, source: Source, hooks?: SourceHooks): AsyncIterable<Batch> {
  if (!('paths' in source)) return readGiven(source);
  return openCorpus(source, runtime.registry, corpusHooks(runtime, hooks));
}

export function readSource(
  runtime: Runtime,
  source: Source,
  hooks?: SourceHooks,
): AsyncIterable<DocumentBatch> {
  if (!('paths' in source)) return readGiven(source);
  return readCorpus(source, runtime.registry, corpusHooks(runtime, hooks));
}

/** Runs a task on each batch, several at once, and yields the results in the input's order. */
export function mapBatches<Settings, Result>(
  runtime: Runtime,
  batches: AsyncIterable<Batch>,
  task: Task<Settings & { batch: Batch }, Result>,
  settings: Settings,
): AsyncIterable<Result> {
  return mapAhead(batches, (batch) => runOnBatch(runtime, batch, task, settings));
}

/** Each batch's rows are valid until the next batch is asked for. */
export async function* extractBatches(
  runtime: Runtime,
  batches: AsyncIterable<Batch>,
  spec: ExtractionSpec,
  request: BatchRequest,
): AsyncIterable<ExtractedBatch> {
  for await (const batch of mapBatches(runtime, batches, extractTask, { spec, request })) {
    yield batch;
    giveBack(batch.rows.keys);
  }
}

export interface Sampled {
  readonly documents: readonly Document[];
  readonly excerpts: readonly string[];
  /** The whole input, the sample included. */
  readonly batches: AsyncIterable<Batch>;
}

/** Looks at the first documents. With `impatient`, as for a live pipe, one is enough. */
export async function sampleBatches(
  runtime: Runtime,
  input: AsyncIterable<Batch>,
  impatient = false,
): Promise<Sampled> {
  const iterator = input[Symbol.asyncIterator]();
  const taken: DocumentBatch[] = [];
  const documents: Document[] = [];
  for (
    let characters = 0;
    documents.length < (impatient ? 1 : SAMPLE_DOCUMENTS) && characters < SAMPLE_CHARACTERS;
  ) {
    const next = await iterator.next();
    if (next.done) break;
    const batch = await parseBatch(next.value, runtime.registry);
    taken.push(batch);
    for (const document of batch.documents) {
      if (documents.length === SAMPLE_DOCUMENTS || characters >= SAMPLE_CHARACTERS) break;
      documents.push(document);
      characters += document.text.length;
    }
  }
  async function* batches(): AsyncIterable<Batch> {
    yield* taken.splice(0);
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return { documents, excerpts: documents.map(({ text }) => excerptOf(text)), batches: batches() };
}
