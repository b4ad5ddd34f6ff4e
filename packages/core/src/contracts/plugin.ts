import type { FeaturePack, Language } from './features.js';
import type { Learner, Transform } from './learning.js';
import type { Preset, StepOptions } from './pipeline.js';
import type { Reader } from './reader.js';

export const CONTRACT_VERSION = 1;

export interface Components {
  languages: Language;
  packs: FeaturePack;
  transforms: Transform;
  learners: Learner;
  readers: Reader;
  presets: Preset;
}

export type ComponentKind = keyof Components;

/** Input that brings out a plugin's behaviour, which the conformance checks use beside their own. */
export interface Samples {
  /** By id: options for a component that cannot work without them. */
  readonly options?: Readonly<Record<string, StepOptions>>;
  /** Texts for packs, annotators and masks. */
  readonly texts?: readonly string[];
  /** By a reader's id: the text of small files in its format, by path. */
  readonly files?: Readonly<Record<string, Readonly<Record<string, string>>>>;
}

/** The default export of a plugin package. */
export type Plugin = {
  /** The npm package's name: a model that needs the plugin tells its user to install this. */
  readonly name: string;
  /** The version of these contracts that it was written for. Write the number itself. */
  readonly contract: number;
  readonly samples?: Samples;
} & { readonly [Kind in ComponentKind]?: readonly Components[Kind][] };
