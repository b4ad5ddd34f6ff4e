import { createHash } from 'node:crypto';
import type { ExtractionSpec } from '@stylome/core';
import type { Cell, Metric } from '@stylome/evaluation/experiment';
import type { CorpusRecipe } from './corpora.js';
import type { Packages } from './software.js';

export interface JobCorpus {
  readonly recipe: CorpusRecipe;
  readonly hash: string;
  readonly language: string | null;
  /** Those that serve the whole experiment, so that each pack is extracted once. */
  readonly extractions: readonly ExtractionSpec[];
}

/** A cell with all that another machine needs to run it, as JSON. It holds no corpus text. */
export interface CellJob {
  readonly cell: Cell;
  readonly metric: Metric;
  readonly seed: number;
  readonly corpora: readonly JobCorpus[];
  /** The fields for datasets to keep. */
  readonly fields: readonly string[];
  readonly packages: Packages;
}

/** Runs a job somewhere, and gives its result. */
export type RunJob = (job: CellJob) => Promise<unknown>;

export function digestOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex');
}

/** All that the result depends on: content, options and code, and no name or path. */
export function keyOf({ cell, metric, seed, corpora, packages }: CellJob): string {
  const contents = corpora.map(({ hash, language, recipe }) => [hash, language, recipe.label, recipe.task]);
  return digestOf([cell, metric, seed, contents, packages]);
}
