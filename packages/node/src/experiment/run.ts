import { checkRequest } from '@stylome/core';
import {
  at,
  classSpellings,
  type Experiment,
  type ExperimentFile,
  type ExperimentResults,
  fieldsFor,
  type PlacedCell,
  parseExperiment,
  runStudies,
} from '@stylome/evaluation/experiment';
import pLimit, { type LimitFunction } from 'p-limit';
import type { JobHooks } from '../batch-jobs.js';
import { makeFolder } from '../files.js';
import type { Runtime } from '../runtime.js';
import { CellCache } from './cell-cache.js';
import { type LoadedCorpus, type LoadOptions, loadCorpus, pathsOf, recipeOf } from './corpora.js';
import { JobRunner, remembered } from './job-runner.js';
import { type CellJob, keyOf, type RunJob } from './jobs.js';
import { packagesOf } from './software.js';

/** Enough for a room of machines, and little to clear up if the run is killed. */
const MOST_QUEUED = 512;

export interface CellCounts {
  /** It grows as nested tuning plans its inner cells. */
  readonly total: number;
  readonly done: number;
  /** Those of `done` that came from the cache. */
  readonly cached: number;
}

export interface ExperimentOptions extends Pick<JobHooks, 'onRead'> {
  /** Where the corpora's paths start. By default, the working folder. */
  readonly folder?: string;
  /** Documents by corpus name. Such a corpus needs no `path`. */
  readonly documents?: Readonly<Record<string, LoadOptions['documents']>>;
  /** A folder for finished cells. Plugins given as objects are not in the cells' keys, so they rule it out. */
  readonly cache?: string;
  /** Runs cells elsewhere, as on a queue. By default they run on the runtime's threads. */
  readonly runJob?: RunJob;
  readonly onCell?: (counts: CellCounts) => void;
}

/** What can be checked before any corpus is read comes first. */
async function loadCorpora(
  runtime: Runtime,
  experiment: Experiment,
  options: ExperimentOptions,
): Promise<Map<string, LoadedCorpus>> {
  const { folder = '.', onRead } = options;
  const given = new Map(Object.entries(options.documents ?? {}));
  await at(['classes'], () => classSpellings(experiment.classes));
  for (const [name, request] of Object.entries(experiment.pipelines))
    await at(['pipelines', name], () => checkRequest(request, runtime.registry));
  for (const [name, entry] of Object.entries(experiment.corpora))
    if (!given.has(name)) await at(['corpora', name, 'path'], () => pathsOf(entry, folder));
  const corpora = new Map<string, LoadedCorpus>();
  for (const name of Object.keys(experiment.corpora)) {
    const source = { folder, documents: given.get(name), onProgress: onRead };
    corpora.set(
      name,
      await at(['corpora', name], () => loadCorpus(runtime, recipeOf(experiment, name), source)),
    );
  }
  return corpora;
}

/** Runs each distinct job once, and not at all if the cache has it. */
function cachedRunner(
  runJob: RunJob,
  inTurn: LimitFunction,
  cache: CellCache | undefined,
  onCell: ExperimentOptions['onCell'],
): RunJob {
  const results = new Map<string, Promise<unknown>>();
  const counts = { total: 0, done: 0, cached: 0 };
  // A turn lasts until the cell is on disk, or fits on this thread would keep it from ever being written.
  async function takeTurn(key: string, job: CellJob): Promise<unknown> {
    const kept = await cache?.read(key);
    // Through JSON, so that a result is the same whether it is fresh, cached or from a queue.
    const result: unknown = kept ? kept.result : JSON.parse(JSON.stringify(await runJob(job)));
    if (kept) counts.cached++;
    else await cache?.write(key, result);
    counts.done++;
    onCell?.({ ...counts });
    return result;
  }
  return (job) => {
    const key = keyOf(job);
    return remembered(results, key, () => {
      counts.total++;
      return inTurn(takeTurn, key, job);
    });
  };
}

export async function runExperiment(
  runtime: Runtime,
  given: ExperimentFile,
  options: ExperimentOptions = {},
): Promise<ExperimentResults> {
  const experiment = parseExperiment(given);
  const corpora = await loadCorpora(runtime, experiment, options);
  const packages = packagesOf(runtime.sources);
  const runner = new JobRunner(runtime, {
    folder: options.folder ?? '.',
    packages,
    loaded: corpora.values(),
  });
  // Enough to keep the threads busy, and few enough that cells finish steadily and memory stays low.
  const local = runtime.workers > 1 ? runtime.workers + 1 : 1;
  const inTurn = pLimit({ concurrency: options.runJob ? MOST_QUEUED : local, rejectOnClear: true });
  const cacheFolder = runtime.hasPluginObjects ? undefined : options.cache;
  if (cacheFolder) await makeFolder(cacheFolder);
  const cache = cacheFolder ? new CellCache(cacheFolder) : undefined;
  const run = cachedRunner(options.runJob ?? ((job) => runner.run(job)), inTurn, cache, options.onCell);
  const common = { seed: experiment.seed, fields: fieldsFor(experiment), packages };
  const jobOf = (placed: PlacedCell): CellJob => ({
    ...placed,
    ...common,
    corpora: placed.corpora.map(({ name, extractions }) => {
      const { hash, language } = (corpora.get(name) as LoadedCorpus).facts;
      return {
        recipe: { ...recipeOf(experiment, name), language: language ?? undefined },
        hash,
        language,
        extractions,
      };
    }),
  });
  try {
    const host = { registry: runtime.registry, corpora, execute: (placed: PlacedCell) => run(jobOf(placed)) };
    return await runStudies(experiment, host, { node: process.versions.node, packages });
  } finally {
    inTurn.clearQueue();
  }
}
