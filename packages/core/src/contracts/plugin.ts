import type { FeaturePack, Language } from './features.js';
import type { Learner, Transform } from './learning.js';
import type { Preset } from './pipeline.js';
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

/** The default export of a plugin package. */
export type Plugin = {
  /** The npm package's name: a model that needs the plugin tells its user to install this. */
  readonly name: string;
  /** The version of these contracts that it was written for. Write the number itself. */
  readonly contract: number;
} & { readonly [Kind in ComponentKind]?: readonly Components[Kind][] };
