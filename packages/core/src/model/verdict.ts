import { argmax } from '../arrays.js';
import { probabilitiesOf } from './calibration.js';
import type { Explanation } from './explain.js';
import type { Model } from './model.js';
import type { Screening } from './screen.js';

export interface Prediction {
  readonly id: string;
  readonly author?: string;
  /** A class, or a number; null when the model abstains. */
  readonly label: string | number | null;
  /** Why it abstains. */
  readonly reason?: string;
  /** Empty for a number. */
  readonly probabilities: Readonly<Record<string, number>>;
  /** In a verdict on an author: how many documents it rests on. */
  readonly documents?: number;
  readonly explanation?: Explanation;
}

/** A document's raw result, from which verdicts on it and on its author are made. */
export interface ScoredDocument extends Screening {
  readonly id: string;
  readonly author?: string;
  readonly scores: readonly number[];
  /** Counted only as far as `MIN_WORDS`. */
  readonly words: number;
  readonly explanation?: Explanation;
  /** For an author: how many documents the scores are the mean of. */
  readonly documents?: number;
}

export type Decider = Pick<Model, 'classes' | 'calibration'>;

export function verdict(
  { classes, calibration }: Decider,
  { id, author, scores, abstention, explanation, documents }: ScoredDocument,
  minConfidence = 0,
): Prediction {
  const shares = classes.length > 0 ? probabilitiesOf(scores, calibration, documents || 1) : [];
  const best = argmax(shares);
  const reason =
    abstention?.reason ??
    (shares[best] < minConfidence
      ? `its confidence, ${shares[best].toFixed(3)}, is under ${minConfidence}`
      : undefined);
  return {
    id,
    author,
    label: reason === undefined ? (classes[best] ?? scores[0]) : null,
    reason,
    probabilities: Object.fromEntries(shares.map((share, index) => [classes[index], share])),
    documents,
    explanation: abstention ? undefined : explanation,
  };
}
