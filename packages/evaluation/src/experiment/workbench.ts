import type { DetectLanguage, ExtractionSpec, PipelineSpec, Registry, TracedFeature } from '@stylome/core';
import type { Dataset } from '../dataset.js';
import type { RunSplit } from '../split-job.js';
import type { Replayed, ReplayJob } from './replay.js';
import type { Metric } from './results.js';

/** What a cell works with, wherever it runs. */
export interface Workbench {
  readonly registry: Registry;
  readonly metric: Metric;
  readonly seed: number;
  readonly detectLanguage?: DetectLanguage;
  readonly run: RunSplit;
  replay(job: ReplayJob): Promise<Replayed>;
  /** One of the cell's corpora, by default its first, with this pipeline's packs and perhaps others. */
  dataset(spec: PipelineSpec, corpus?: number): Promise<Dataset>;
  /** The features, with their names, of the first corpus's documents with this id, from this row on. */
  trace(spec: ExtractionSpec, id: string, row: number): Promise<IteratorObject<TracedFeature>>;
}
