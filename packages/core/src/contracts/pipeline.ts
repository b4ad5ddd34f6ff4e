import type { Component } from './component.js';

export type StepOptions = Readonly<Record<string, unknown>>;

/** A plugin's id with its options. */
export interface Step {
  readonly id: string;
  readonly options?: StepOptions;
}

/** The part of a pipeline that turns a document into features. */
export interface ExtractionSpec {
  readonly language?: string;
  readonly masks?: readonly string[];
  readonly features: readonly Step[];
}

/** Which sparse features a model keeps. Dense features are always kept. */
export interface VocabularyOptions {
  /** Keep features that this many training authors use. `auto` is 3, or less with very few authors. */
  readonly minAuthors: number | 'auto';
  /** The most features to keep: those with the most authors or, in a stream, the first to appear. */
  readonly capacity: number;
}

/** A plain description of a whole pipeline, which reaches workers and model files as it is. */
export interface PipelineSpec extends ExtractionSpec {
  readonly vocabulary: VocabularyOptions;
  readonly transforms: readonly Step[];
  readonly learner: Step;
  /** What gets equal total weight in training: each document, each class, or each class and its authors. */
  readonly weighting: 'documents' | 'classes' | 'authors';
  /** Whether the boundary between classes is moved to suit unseen authors, or is the learner's own. */
  readonly threshold: 'validated' | 'learner';
}

export interface PresetContext {
  /** The packs that the corpus's language brings. */
  readonly languagePacks: readonly string[];
  readonly streaming: boolean;
}

/** A named pipeline. What it leaves out is filled in to suit its learner. */
export interface Preset extends Component {
  /** The language that it is for, if only one. */
  readonly language?: string;
  pipeline(context: PresetContext): Partial<PipelineSpec> & Pick<PipelineSpec, 'features' | 'learner'>;
}
