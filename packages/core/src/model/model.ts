import type { State } from '../contracts/component.js';
import type { PipelineSpec } from '../contracts/pipeline.js';
import type { ComponentKind } from '../contracts/plugin.js';
import type { Calibration } from './calibration.js';
import type { WordProfile } from './screen.js';

export type Interval = readonly [low: number, high: number];

export interface PluginUse {
  readonly kind: ComponentKind;
  readonly id: string;
  /** The package to install. It is only ever shown, never imported. */
  readonly package: string;
  /** A pack's feature version, and a hash of what it gave for a fixed text. */
  readonly version?: number;
  readonly fingerprint?: string;
}

export interface Measurement {
  /** What it was measured on, and how. */
  readonly protocol: string;
  readonly metric: 'balancedAccuracy' | 'meanAbsoluteError';
  readonly value: number;
  /** 95%, from a bootstrap over authors. */
  readonly interval: Interval;
  /** What guessing gets. */
  readonly baseline: number;
}

/** What a model was trained on and how well it did. */
export interface ModelCard {
  readonly documents: number;
  /** Null when the corpus named none. */
  readonly authors: number | null;
  /** Training documents in each class. */
  readonly classSizes: readonly number[];
  /** The first is on the training corpus. Empty if that had too few authors to hold any out. */
  readonly results: readonly Measurement[];
  /** Null when it could not be measured. */
  readonly beatsChance: boolean | null;
  /** The source and the terms of use. */
  readonly notice?: string;
}

/** Everything that prediction needs, as plain data. Words are held only as hashes. */
export interface Model {
  readonly spec: PipelineSpec;
  readonly label: string;
  /** Empty for a numeric label. */
  readonly classes: readonly string[];
  readonly tokeniserVersion: number;
  readonly plugins: readonly PluginUse[];
  /** Each column's key, and its pack. */
  readonly keys: Int32Array;
  readonly packOf: Uint8Array;
  readonly transforms: readonly State[];
  readonly learner: State;
  /** Null if the probabilities are the learner's own. */
  readonly calibration: Calibration | null;
  readonly profile: WordProfile;
  readonly card: ModelCard;
  /** In a checkpoint: how far the stream got, and its running figures. */
  readonly stream?: State;
}
