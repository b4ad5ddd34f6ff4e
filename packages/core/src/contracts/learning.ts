import type { SparseMatrix, SparseVector } from '../sparse.js';
import type { Configurable, State } from './component.js';

export interface PackSummary {
  readonly id: string;
  readonly dense: boolean;
}

/** Which pack each column came from. In a stream, `packOf` grows as features appear. */
export interface ColumnLayout {
  readonly packs: readonly PackSummary[];
  readonly packOf: Uint8Array;
  /** Dense packs' columns come first, and these are their names, such as `style:commas`. */
  readonly names: readonly string[];
}

/** Nothing fitted may keep these arrays: they are reused. */
export interface TrainingSet {
  /** Columns that a transform dropped keep their numbers and have no entries. */
  readonly matrix: SparseMatrix;
  readonly layout: ColumnLayout;
  /** A class index for each row, or the number to predict. */
  readonly targets: Float64Array;
  /** 0 for a numeric target. A class may have no rows. */
  readonly classCount: number;
  /** Positive, with a mean of 1. */
  readonly weights: Float64Array;
  /** Rows by one writer share a number, from 0 up. A row with no author has a number of its own. */
  readonly authors: Int32Array;
  readonly seed: number;
}

/** A score as a sum: `intercept`, and one part for each entry of the vector. */
export interface ScoreParts {
  readonly intercept: number;
  readonly parts: Float64Array;
}

/** A trained learner. It ignores columns that it has not seen, however high their numbers. */
export interface Scorer {
  /** A finite score for each class, on a scale like log-odds; or the one predicted number. */
  score(vector: SparseVector): number[];
  state(): State;
  /** Linear models: the parts that add up to `score(vector)[output]`. */
  explain?(vector: SparseVector, output: number): ScoreParts;
  /** A non-negative importance for each column. */
  importances?(): Float64Array;
}

export interface OnlineScorer extends Scorer {
  /** A class index above all earlier ones adds that class. */
  learn(vector: SparseVector, label: number, weight: number): void;
}

interface LearnerBase<Options> extends Configurable<Options> {
  /** True if it cannot take negative values. */
  readonly needsNonNegative?: boolean;
}

export interface BatchLearner<Options = unknown> extends LearnerBase<Options> {
  /** True if it also predicts numbers. */
  readonly regresses?: boolean;
  fit(data: TrainingSet, options: Options): Scorer;
  restore(state: State, options: Options): Scorer;
}

export interface OnlineLearner<Options = unknown> extends LearnerBase<Options> {
  start(options: Options): OnlineScorer;
  restore(state: State, options: Options): OnlineScorer;
}

export type Learner<Options = unknown> = BatchLearner<Options> | OnlineLearner<Options>;

export interface FittedTransform {
  /** Changes the vector in place. It may drop entries, and never renumbers columns. */
  apply(vector: SparseVector): void;
  state(): State;
  /** In a stream: updates the running statistics with a vector that has not been transformed. */
  observe?(vector: SparseVector): void;
}

export interface TransformContext {
  /** Finds a learner, for a transform that selects features with one. */
  learner(id: string): Promise<Learner>;
}

export interface Transform<Options = unknown> extends Configurable<Options> {
  fit(
    data: TrainingSet,
    options: Options,
    context: TransformContext,
  ): FittedTransform | Promise<FittedTransform>;
  restore(state: State, options: Options, layout: ColumnLayout): FittedTransform;
  /** Present if the transform can run on a stream. */
  start?(options: Options, layout: ColumnLayout): FittedTransform;
}
