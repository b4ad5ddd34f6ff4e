import type { TrainingSet } from './contracts/learning.js';

/** The score of a class that had no training rows: finite, and too low to win. */
export const ABSENT_SCORE = -30;

/** What a batch learner predicts: the classes that had rows or, if `classCount` is 0, a number. */
export type Outputs = { readonly classCount: number; readonly classes: readonly number[] };

export function outputsOf({ targets, classCount }: Pick<TrainingSet, 'targets' | 'classCount'>): Outputs {
  return { classCount, classes: classCount === 0 ? [] : [...new Set(targets)].sort((a, b) => a - b) };
}

/** The classes that need a margin (their log-odds against the rest). One margin serves two classes. */
export function marginClasses({ classes }: Outputs): readonly number[] {
  return classes.length === 2 ? classes.slice(1) : classes;
}

/** The margin behind an output's score and its factor; undefined for a class that had no rows. */
export function marginBehind(
  { classCount, classes }: Outputs,
  output: number,
): readonly [margin: number, factor: number] | undefined {
  const place = classCount === 0 ? 0 : classes.indexOf(output);
  if (place < 0) return undefined;
  return classes.length === 2 ? [0, place - 0.5] : [place, 1];
}

/** A scorer's result, from the margins of `marginClasses` or the one predicted number. */
export function scoresFromMargins(outputs: Outputs, margins: ArrayLike<number>): number[] {
  const scores: number[] = [];
  for (let output = 0; output < Math.max(1, outputs.classCount); output++) {
    const source = marginBehind(outputs, output);
    scores.push(source ? margins[source[0]] * source[1] : ABSENT_SCORE);
  }
  return scores;
}

/** The weighted mean and standard deviation. The deviation of a constant is given as 1, to divide by. */
export function centreAndSpread(values: ArrayLike<number>, weights: ArrayLike<number>): [number, number] {
  let total = 0;
  let centre = 0;
  let squares = 0;
  // West's (1979) update, which leaves a constant with no deviation at all.
  for (let at = 0; at < values.length; at++) {
    const offset = values[at] - centre;
    total += weights[at];
    centre += offset * (weights[at] / total);
    squares += weights[at] * offset * (values[at] - centre);
  }
  return [centre, Math.sqrt(squares / total) || 1];
}
