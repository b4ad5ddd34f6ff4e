import type { Edit } from '../text/rewrite.js';
import type { Tokens } from '../text/tokens.js';
import type { Component, Configurable } from './component.js';
import type { Document, Sentence } from './document.js';

/** A document as packs see it. It is valid only during the call that receives it. */
export interface Passage {
  readonly document: Document;
  /** The text after normalisation and masks. Every offset refers to it. */
  readonly text: string;
  readonly tokens: Tokens;
}

/** A name, or a function that makes it. The function is called at once, and only if the name is wanted. */
export type FeatureName = string | (() => string);

/** Takes one pack's features for one document. Values for the same feature add up. */
export interface FeatureSink {
  /** Sparse packs: adds to a feature by its name. */
  addNamed(name: string, value: number): void;
  /** Sparse packs: adds to a feature by a stable 64-bit hash, with no string made. */
  add(high: number, low: number, value: number): void;
  /** Dense packs: adds to the feature at this index of `features`. All start at 0. */
  addAt(index: number, value: number): void;
  /** True when names and spans are wanted, for export and explanation. */
  readonly tracing: boolean;
  /** Call only while tracing: says where the feature just added stands and, after `add`, its name. */
  trace(start: number, end: number, name?: FeatureName): void;
}

export interface FeatureDefinition {
  readonly name: string;
  /** One line. */
  readonly definition: string;
}

/** A loaded pack. Its output never depends on earlier documents. */
export interface PackExtractor {
  /** A dense pack lists its features here. A pack without the list is sparse. */
  readonly features?: readonly FeatureDefinition[];
  /** Asks the vocabulary to keep only features that occur this often in the training data. */
  readonly minCount?: number;
  extract(passage: Passage, sink: FeatureSink): void;
}

export interface PackContext {
  /** Undefined when the corpus's language has no plugin. */
  readonly language: Language | undefined;
  /**
   * Loads the language's annotator, which then runs once a document however many packs ask.
   * With no annotator, the function gives the document's own annotations or throws.
   */
  loadAnnotator(): Promise<(passage: Passage) => readonly Sentence[]>;
}

export interface FeaturePack<Options = unknown> extends Configurable<Options> {
  /** Raise it whenever the same text would give other features. */
  readonly version: number;
  /** The code of the one language that the pack is for. */
  readonly language?: string;
  /** True if its output depends on `context.language`, which is then detected for it. */
  readonly usesLanguage?: boolean;
  /** True if a value can be negative. */
  readonly signed?: boolean;
  load(options: Options, context: PackContext): PackExtractor | Promise<PackExtractor>;
}

export type Annotator = (passage: Passage) => readonly Sentence[];

/** A rewrite that applies before every pack. Its edits are in order and do not overlap. */
export interface Mask extends Component {
  load(context: PackContext): Promise<(passage: Passage) => readonly Edit[]>;
}

export type WordClasses = Readonly<Record<string, readonly string[]>>;

/** `id` is the ISO 639 code, and `description` the language's English name. */
export interface Language extends Component {
  readonly functionWords: WordClasses;
  /** Without the final full stop. */
  readonly abbreviations: readonly string[];
  readonly emotionWords?: WordClasses;
  /** The ids of the packs that the default preset adds for this language. */
  readonly packs: readonly string[];
  readonly masks?: readonly Mask[];
  loadAnnotator?(): Promise<Annotator>;
}
