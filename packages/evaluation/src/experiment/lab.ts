import {
  createExtractor,
  type ExtractionSpec,
  FeatureSpace,
  InputError,
  type PipelineRequest,
  type PipelineSpec,
  type Registry,
  resolvePipeline,
} from '@stylome/core';
import { startTransforms } from '../stream/online.js';
import type { Task } from '../targets.js';
import type { Cell, CellKind, CellResult, CellWork } from './cells.js';
import { at } from './check.js';
import { addExtraction, inLanguage } from './extractions.js';
import type { CorpusFacts, Difference, Metric, Provenance, Subject } from './results.js';
import type { Experiment, StudyEntry, StudyProtocol } from './schema.js';
import { differenceOf, type Scored } from './scores.js';

export interface OpenedCorpus {
  readonly facts: CorpusFacts;
  readonly task: Task;
  /** Whether every document has a time. */
  readonly dated: boolean;
  readonly authorKeys: ReadonlySet<string>;
  /** The same for corpora that are cut from the same files; undefined for documents in memory. */
  readonly origin?: string;
}

export interface PlacedCell {
  readonly cell: Cell;
  readonly metric: Metric;
  /** For each of the cell's corpora, every extraction that the experiment needs of it. */
  readonly corpora: readonly { readonly name: string; readonly extractions: readonly ExtractionSpec[] }[];
}

export interface LabHost {
  readonly registry: Registry;
  readonly corpora: ReadonlyMap<string, OpenedCorpus>;
  /** Gives the cell's result, from wherever it is kept or run. */
  readonly execute: (placed: PlacedCell) => Promise<unknown>;
}

/** Work that is checked and counted, and starts when it is called. */
export type Planned<Result> = () => Promise<Result>;

export function runAll<Result>(planned: readonly Planned<Result>[]): Promise<Result[]> {
  return Promise.all(planned.map((run) => run()));
}

/** Studies plan their cells here. All plans come before any work, so that faults show early and packs are shared. */
export class Lab {
  readonly experiment: Experiment;
  readonly host: LabHost;
  readonly task: Task;
  readonly metric: Metric;
  private readonly extractions = new Map<string, ExtractionSpec[]>();
  private readonly forms = new Map<string, Provenance['pipelines'][number]>();

  constructor(experiment: Experiment, host: LabHost) {
    this.experiment = experiment;
    this.host = host;
    [{ task: this.task }] = host.corpora.values();
    this.metric = this.task === 'regress' ? 'meanAbsoluteError' : experiment.metric;
  }

  corpus(name: string): OpenedCorpus {
    return this.host.corpora.get(name) as OpenedCorpus;
  }

  namesIn(study: StudyEntry, key: 'corpora' | 'pipelines'): readonly string[] {
    return study[key] ?? Object.keys(this.experiment[key]);
  }

  subjectsOf(study: StudyEntry): Subject[] {
    return this.namesIn(study, 'corpora').flatMap((corpus) =>
      this.namesIn(study, 'pipelines').map((pipeline) => ({ corpus, pipeline })),
    );
  }

  /** Fills in a request for a corpus's language. */
  async resolve(corpus: string, request: PipelineRequest, protocol?: StudyProtocol): Promise<PipelineSpec> {
    const { registry } = this.host;
    const streaming = protocol?.split === 'stream';
    const language = this.corpus(corpus).facts.language ?? undefined;
    const spec = await resolvePipeline({ ...request, language }, { streaming }, registry);
    if (streaming && this.task === 'regress')
      throw new InputError('A stream needs classes, and the label is numeric. Choose another split.');
    return spec;
  }

  /** A named pipeline, checked for this use, which the results then list. */
  async pipeline(
    { corpus, pipeline: name }: Subject,
    protocol?: StudyProtocol,
    changes?: PipelineRequest,
  ): Promise<PipelineSpec> {
    const request = { ...this.experiment.pipelines[name], ...changes };
    const spec = await at(['pipelines', name], async () => {
      const resolved = await this.resolve(corpus, request, protocol);
      const layout = await this.layoutOf(resolved);
      if (protocol?.split === 'stream') await startTransforms(resolved, layout, this.host.registry);
      return resolved;
    });
    this.forms.set(JSON.stringify([name, spec]), { name, spec });
    return spec;
  }

  /** Loads the packs and masks, and so finds any that do not suit the language. */
  async layoutOf(spec: ExtractionSpec): Promise<FeatureSpace> {
    return new FeatureSpace((await createExtractor(spec, this.host.registry)).packs);
  }

  plan<Kind extends CellKind>(
    corpora: readonly string[],
    kind: Kind,
    work: CellWork<Kind>,
  ): Planned<CellResult<Kind>> {
    const placed = corpora.map((name) => {
      const extractions = this.extractions.getOrInsert(name, []);
      addExtraction(extractions, inLanguage(work.spec, this.corpus(name).facts.language));
      return { name, extractions };
    });
    const cell = { cell: { kind, work }, metric: this.metric, corpora: placed };
    const place = corpora.length === 1 ? ['corpora', corpora[0]] : ['corpora'];
    return () => at(place, () => this.host.execute(cell) as Promise<CellResult<Kind>>);
  }

  difference(first: Scored, second: Scored): Difference {
    return differenceOf(first, second, this.metric, this.experiment.seed);
  }

  pipelinesUsed(): Provenance['pipelines'] {
    return [...this.forms.values()];
  }
}
