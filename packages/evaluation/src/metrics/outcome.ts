/** What a pipeline said of one held-out document, or of one author. */
export interface Outcome {
  /** Its row in the dataset; for an author, their first. */
  readonly row: number;
  readonly author: number;
  /** The class index or the number. */
  readonly truth: number;
  readonly predicted: number;
  /** Empty for a number. */
  readonly probabilities: readonly number[];
  /** For a number: the mean of the training rows. */
  readonly trainingMean: number;
  /** Whether `predict` would answer for it. */
  readonly answered: boolean;
}
