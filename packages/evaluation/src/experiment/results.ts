import type { Interval, PipelineSpec } from '@stylome/core';
import type { DropCounts } from '../dataset.js';
import type { Figures } from '../evaluate.js';
import type { RocPoint } from '../metrics/ranking.js';
import type { StreamFigures } from '../stream/tally.js';
import type { Task } from '../targets.js';

/** Higher is better, but for `meanAbsoluteError`, which is the metric of every numeric label. */
export type Metric = 'balancedAccuracy' | 'accuracy' | 'macroF1' | 'meanAbsoluteError';

/** A figure for documents, in the experiment's metric. */
export interface Score {
  readonly value: number;
  /** 95%, from a bootstrap over authors; for repeated splits, the middle 95% of the splits. */
  readonly interval: Interval;
  /** What always giving the commonest class scores, or always giving the training mean. */
  readonly baseline: number;
}

export interface RocCurve {
  /** The class that is set against the rest. With two classes there is one curve. */
  readonly label: string;
  readonly points: readonly RocPoint[];
}

export type Details =
  /** `figures` hold the confusion matrix and the reliability curve, in the order of their own `classes`. */
  | { readonly kind: 'folds'; readonly figures: Figures; readonly roc: readonly RocCurve[] }
  /** `figures.curve` is the learning curve. */
  | { readonly kind: 'stream'; readonly figures: StreamFigures }
  /** One value for each split. The score is their mean. */
  | { readonly kind: 'repeated'; readonly values: readonly number[]; readonly standardDeviation: number };

export interface Measured {
  /** In words, such as "5 folds, unseen authors". */
  readonly protocol: string;
  /** The documents and authors that were tested. Authors are null when the corpus names none. */
  readonly documents: number;
  readonly authors: number | null;
  readonly score: Score;
  readonly details: Details;
  readonly cautions: readonly string[];
}

/** `corpus` and `pipeline` are names from the experiment file. */
export interface Subject {
  readonly corpus: string;
  readonly pipeline: string;
}

export interface Result extends Subject, Measured {}

/** The first figure less the second, on the same documents, with authors resampled together. */
export interface Difference {
  readonly value: number;
  readonly interval: Interval;
  /** Two-sided, and not corrected for the number of comparisons. */
  readonly p: number;
}

export interface Comparison extends Subject {
  readonly against: string;
  readonly protocol: string;
  readonly difference: Difference;
}

export interface ResultsStudy {
  readonly study: 'results';
  readonly results: readonly Result[];
  /** Each pipeline against the study's first. */
  readonly comparisons: readonly Comparison[];
}

export interface Transfer extends Measured {
  readonly train: readonly string[];
  readonly test: string;
  /** Training texts that were left out because the test side has them too. */
  readonly sharedTexts: number;
}

export interface MatrixStudy {
  readonly study: 'matrix';
  readonly pipeline: string;
  readonly corpora: readonly string[];
  /** Row by row, each with one training corpus. The diagonal is validation within a corpus. */
  readonly cells: readonly Transfer[];
  /** Trained on all the other corpora. Empty with fewer than three. */
  readonly leaveOneOut: readonly Transfer[];
  /** Such as which packs were used across languages. */
  readonly notes: readonly string[];
}

/** A feature that many of one author's documents have, and hardly anyone else's. */
export interface AuthorMarker {
  readonly pack: string;
  /** Null unless quoting is on: such a feature is one person's own wording, often their name. */
  readonly name: string | null;
  /** Their id if quoting is on; otherwise a number, as in "author 3". */
  readonly author: string;
  /** Their class; null for a numeric label. */
  readonly label: string | null;
  readonly documents: number;
  /** The share of their documents that have the feature, and of everyone else's. */
  readonly ownShare: number;
  readonly othersShare: number;
}

export interface AuthorMarkers {
  /** Authors with enough documents to look at, and those of them who have a marker. */
  readonly examined: number;
  readonly marked: number;
  /** One for each author, those with the most documents first. */
  readonly examples: readonly AuthorMarker[];
}

export interface Audit {
  /** `gap` is random less unseen. Null when the corpus names no authors. */
  readonly splits: { readonly random: Score; readonly unseen: Score; readonly gap: Difference } | null;
  /** Test-then-train in several orders, shuffled first. Null for a numeric label. */
  readonly streams: {
    readonly learner: string;
    readonly orders: readonly {
      readonly order: 'shuffled' | 'file' | 'time' | 'author';
      readonly score: Score;
      /** The plain accuracy of the learner, and of repeating the label before. */
      readonly accuracy: number;
      readonly previousLabel: number;
      /** This order less shuffled. */
      readonly gap: Difference;
    }[];
  } | null;
  /** On unseen authors, for each of the language's masks. `gap` is unmasked less masked. */
  readonly masks: readonly {
    readonly mask: string;
    readonly unmasked: Score;
    readonly masked: Score;
    readonly gap: Difference;
  }[];
  readonly markers: AuthorMarkers | null;
  /** What it all means, in plain sentences. */
  readonly findings: readonly string[];
}

export interface AuditStudy extends Subject, Audit {
  readonly study: 'audit';
}

export type Setting = string | number | boolean;

export interface GridPoint {
  /** One for each axis. */
  readonly settings: readonly Setting[];
  readonly value: number;
}

export interface TuningStudy extends Subject {
  readonly study: 'tuning';
  readonly protocol: string;
  /** Names are such as `modified-balanced-winnow.alpha`. */
  readonly axes: readonly { readonly name: string; readonly values: readonly Setting[] }[];
  /** The last axis changes fastest. */
  readonly points: readonly GridPoint[];
  /** Chosen on the documents that score it, so its value is too good. Report `nested`. */
  readonly best: GridPoint;
  /** Tested on documents that had no part in the choice. `chosen` has the settings for each outer fold. */
  readonly nested: (Measured & { readonly chosen: readonly (readonly Setting[])[] }) | null;
}

export interface AblationVariant extends Measured {
  readonly mode: 'all' | 'only' | 'without';
  /** Null for `all`. */
  readonly group: string | null;
  /** This variant less `all`; null for `all`. */
  readonly difference: Difference | null;
}

export interface AblationStudy extends Subject {
  readonly study: 'ablation';
  /** `all` comes first. Under repeated splits, each has its distribution in `details.values`. */
  readonly variants: readonly AblationVariant[];
}

export interface TopFeature {
  readonly name: string;
  /** The class that has more of it; for a numeric label, "higher" or "lower". */
  readonly label: string;
  /** From 0 to 1, where the strongest has 1. */
  readonly strength: number;
  readonly authors: number;
}

export interface Histogram {
  readonly feature: string;
  /** One more than there are bins. The outer bins also hold the values beyond them. */
  readonly edges: readonly number[];
  /** Documents in each bin. A numeric label has the one series "all". */
  readonly series: readonly { readonly label: string; readonly counts: readonly number[] }[];
}

export interface FeaturesStudy extends Subject {
  readonly study: 'features';
  /** From a fit on the whole corpus, strongest first. Empty if the learner cannot weigh its features. */
  readonly top: readonly TopFeature[];
  /** Wording that fewer authors use is not shown, nor, unless this is 1, wording that is mostly one author's. */
  readonly minAuthors: number;
  readonly histograms: readonly Histogram[];
}

export type Study = ResultsStudy | MatrixStudy | AuditStudy | TuningStudy | AblationStudy | FeaturesStudy;

export interface CorpusFacts {
  readonly name: string;
  /** SHA-256 of its documents, after the filters. */
  readonly hash: string;
  readonly language: string | null;
  readonly documents: number;
  readonly authors: number | null;
  readonly classes: readonly { readonly label: string; readonly documents: number }[];
  readonly dropped: DropCounts;
}

export interface Provenance {
  readonly seed: number;
  readonly node: string;
  /** `hash` is the SHA-256 of the package's code. */
  readonly packages: readonly { readonly name: string; readonly version: string; readonly hash: string }[];
  /** Each pipeline with every option filled in, once for each form that it took. */
  readonly pipelines: readonly { readonly name: string; readonly spec: PipelineSpec }[];
}

/** The content of results.json. The same experiment, corpora and code give the same bytes. */
export interface ExperimentResults {
  readonly title: string;
  readonly description?: string;
  readonly label: string;
  readonly task: Task;
  readonly metric: Metric;
  readonly corpora: readonly CorpusFacts[];
  /** In the experiment file's order. */
  readonly studies: readonly (Study & { readonly title?: string })[];
  readonly provenance: Provenance;
}
