import { softmax } from '../arrays.js';

/** Turns a learner's scores into probabilities. Fitted on authors that the learner had not seen. */
export interface Calibration {
  /** Added to each class's score. */
  readonly offsets: readonly number[];
  readonly scale: number;
  /** How alike one author's documents score, from 0 to 1. It caps what more of them can add. */
  readonly authorCorrelation: number;
  /**
   * For estimating shares: at `true * classes + predicted`, the mean probability that documents of one
   * class got for another. The first matrix is from all authors, and the rest from resampled ones.
   */
  readonly errorRates: readonly (readonly number[])[];
}

export type ScoreScaling = Omit<Calibration, 'errorRates'>;

/** `scores` is one document's, or the mean over `documents` by one author. */
export function probabilitiesOf(
  scores: readonly number[],
  scaling: ScoreScaling | null,
  documents = 1,
): number[] {
  if (!scaling) return softmax(scores);
  // Kish's effective sample size.
  const evidence = documents / (1 + (documents - 1) * scaling.authorCorrelation);
  return softmax(scores.map((score, index) => (score + scaling.offsets[index]) * scaling.scale * evidence));
}
