import { type ExtractionSpec, fieldOf, InputError } from '@stylome/core';
import { type Dataset, DatasetBuilder, type RunSplit } from '@stylome/evaluation';
import { inLanguage, runCell, serves, type Workbench } from '@stylome/evaluation/experiment';
import pLimit from 'p-limit';
import { detectLanguage } from '../language.js';
import type { Runtime } from '../runtime.js';
import { extractBatches, openSource } from '../source.js';
import { memoryBytes } from '../memory.js';
import { splitRunner } from '../split-task.js';
import { extractorFor } from '../tasks.js';
import { type LoadedCorpus, loadCorpus } from './corpora.js';
import { type CellJob, digestOf, type JobCorpus } from './jobs.js';
import { replayTask } from './replay-task.js';
import type { Packages } from './software.js';

/** Keeps a promise for each key, unless it fails: a worker's corpus may be mended while it runs. */
export function remembered<Value>(
  kept: Map<string, Promise<Value>>,
  key: string,
  make: () => Promise<Value>,
): Promise<Value> {
  if (!kept.has(key)) {
    const made = make();
    kept.set(key, made);
    made.catch(() => kept.delete(key));
  }
  return kept.get(key) as Promise<Value>;
}

export interface JobRunnerOptions {
  /** Where the corpora's paths start. */
  readonly folder: string;
  readonly packages: Packages;
  /** Corpora that are already read. */
  readonly loaded?: Iterable<LoadedCorpus>;
}

/** Runs cells on this machine's threads, for a local run and for a queue's worker alike. */
export class JobRunner {
  private readonly runtime: Runtime;
  private readonly options: JobRunnerOptions;
  private readonly runSplit: RunSplit;
  private readonly corpora = new Map<string, Promise<LoadedCorpus>>();
  private readonly datasets = new Map<string, Promise<Dataset>>();
  /** A thread keeps only its last extractor loaded. */
  private readonly oneExtraction = pLimit(1);

  constructor(runtime: Runtime, options: JobRunnerOptions) {
    this.runtime = runtime;
    this.options = options;
    this.runSplit = splitRunner(runtime);
    for (const corpus of options.loaded ?? []) this.corpora.set(corpus.facts.hash, Promise.resolve(corpus));
  }

  async run(job: CellJob): Promise<unknown> {
    this.assertSameCode(job.packages);
    const { runtime } = this;
    const { registry } = runtime;
    const bench: Workbench = {
      registry,
      metric: job.metric,
      seed: job.seed,
      detectLanguage,
      run: this.runSplit,
      replay: (replayed) => runtime.run(replayTask, replayed),
      dataset: (spec, place = 0) => this.dataset(job.corpora[place], spec, job.fields),
      trace: async (spec, id, row) => {
        const [{ documents }, extractor] = await Promise.all([
          this.corpus(job.corpora[0]),
          extractorFor(spec, registry),
        ]);
        // A row's document is at its place or, if some were left out, soon after it.
        return documents
          .values()
          .drop(row)
          .filter((document) => fieldOf(document, 'id') === id)
          .flatMap((document) => extractor.trace(document));
      },
    };
    return runCell(job.cell, bench);
  }

  /** Frees the corpora and their features. */
  forget(): void {
    this.corpora.clear();
    this.datasets.clear();
  }

  private assertSameCode(wanted: Packages): void {
    const other = wanted.find(
      ({ name, hash }) => !this.options.packages.some((own) => own.name === name && own.hash === hash),
    );
    if (other) {
      throw new InputError(
        `A worker lacks ${other.name} ${other.version}, or has other code for it. Give every worker the same release and plugins.`,
      );
    }
  }

  private corpus({ recipe, hash }: JobCorpus): Promise<LoadedCorpus> {
    return remembered(this.corpora, hash, async () => {
      const corpus = await loadCorpus(this.runtime, recipe, this.options);
      if (corpus.facts.hash === hash) return corpus;
      throw new InputError(
        `A worker's copy of "${recipe.name}" differs from this one (hash ${corpus.facts.hash.slice(0, 12)}, not ${hash.slice(0, 12)}). Copy the corpus again.`,
      );
    });
  }

  private dataset(corpus: JobCorpus, wanted: ExtractionSpec, fields: readonly string[]): Promise<Dataset> {
    const { runtime } = this;
    const { label, task } = corpus.recipe;
    const spec = corpus.extractions.find((one) =>
      serves(one, inLanguage(wanted, corpus.language)),
    ) as ExtractionSpec;
    const options = { label, task, fields };
    return remembered(this.datasets, digestOf([corpus.hash, spec, options]), () =>
      this.oneExtraction(async () => {
        const { documents } = await this.corpus(corpus);
        const builder = new DatasetBuilder((await extractorFor(spec, runtime.registry)).packs, {
          ...options,
          memoryBytes: memoryBytes(),
        });
        const batches = extractBatches(runtime, openSource(runtime, documents), spec, builder.request);
        for await (const batch of batches) builder.add(batch);
        return builder.finish();
      }),
    );
  }
}
