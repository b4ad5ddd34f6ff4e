import { realpathSync } from 'node:fs';
import {
  type Batch,
  type DocumentBatch,
  InputError,
  parseOptions,
  type ReadContext,
  type Registry,
  type SourceFile,
} from '@stylome/core';
import { applySteps, type Dropped, parseAhead, parseBatch, type Step } from './batches.js';
import type { CorpusHooks, CorpusRequest } from './request.js';
import { type SourceSettings, statsOf } from './sources/files.js';
import { assignFiles } from './sources/formats.js';
import { planSteps } from './steps/plan.js';

function parser(registry: Registry, parse?: CorpusHooks['parse']): ReadContext['parse'] {
  if (parse) return (batches) => parseAhead(batches, parse);
  return async function* (batches) {
    for await (const batch of batches) yield await parseBatch(batch, registry);
  };
}

function sourceSettings(
  { paths, encoding, labels }: CorpusRequest,
  { stdin, onProgress }: CorpusHooks,
): SourceSettings {
  const sizes = paths.map((path) => {
    const stats = path === '-' ? undefined : statsOf(path);
    return stats?.isFile() ? stats.size : Number.NaN;
  });
  const total = sizes.reduce((sum, size) => sum + size, 0) || undefined;
  let read = 0;
  return {
    encoding,
    stdin,
    except: labels && statsOf(labels).isFile() ? realpathSync(labels) : undefined,
    onRead: (bytes) => onProgress?.((read += bytes), total),
  };
}

/** Hands each run of files in one format to its reader. */
async function* readFiles(
  request: CorpusRequest,
  registry: Registry,
  hooks: CorpusHooks,
): AsyncIterable<Batch> {
  const { columns, dateOrder, keepAll } = request;
  const label = request.labels ? undefined : request.label;
  const context = { label, columns, dateOrder, keepAll, parse: parser(registry, hooks.parse) };
  const dropped: Dropped = {};
  const assigned = assignFiles(request, registry, sourceSettings(request, hooks), dropped)[
    Symbol.asyncIterator
  ]();
  try {
    let next = await assigned.next();
    while (!next.done) {
      const { reader } = next.value;
      const first = next;
      const run = async function* (): AsyncIterable<SourceFile> {
        for (; !next.done && next.value.reader === reader; next = await assigned.next())
          yield next.value.file;
      };
      yield* reader.read(run(), parseOptions(reader, request.readers?.[reader.id]), context);
      if (next === first) next = await assigned.next();
    }
  } finally {
    await assigned.return?.();
  }
  if (Object.keys(dropped).length > 0) yield { documents: [], dropped };
}

async function checkedSteps(request: CorpusRequest, registry: Registry): Promise<Step[]> {
  if (request.paths.length === 0)
    throw new InputError('Name a corpus: a file, a folder, an archive, or - for standard input.');
  for (const [id, options] of Object.entries(request.readers ?? {}))
    parseOptions(await registry.get('readers', id), options);
  return planSteps(request);
}

/** The corpus in batches. They stay raw, for a worker to parse, unless a step here needs the documents. */
export async function* openCorpus(
  request: CorpusRequest,
  registry: Registry,
  hooks: CorpusHooks = {},
): AsyncIterable<Batch> {
  const steps = await checkedSteps(request, registry);
  const batches = readFiles(request, registry, hooks);
  for await (const batch of steps.length === 0
    ? batches
    : applySteps(steps, parser(registry, hooks.parse)(batches))) {
    if ('dropped' in batch && batch.dropped) hooks.onDropped?.(batch.dropped);
    yield batch;
  }
}

/** The corpus in batches of documents. Raw batches are parsed here: a worker's documents would cost more to fetch. */
export async function* readCorpus(
  request: CorpusRequest,
  registry: Registry,
  hooks: CorpusHooks = {},
): AsyncIterable<DocumentBatch> {
  const steps = await checkedSteps({ needsTimes: true, ...request }, registry);
  yield* applySteps(steps, parser(registry)(readFiles(request, registry, hooks)));
}
