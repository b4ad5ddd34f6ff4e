import { withCapacity } from '@stylome/core';

/** N is the number of words, V of distinct words, and Vᵢ of those that occur i times. */
export interface Richness {
  /** V */
  readonly types: number;
  /** V₁ */
  readonly once: number;
  /** V₂ */
  readonly twice: number;
  /** V/N */
  readonly ttr: number;
  /** The mean of V/N over every window of words (Covington and McFall 2010); V/N in a shorter text. */
  readonly mattr: number;
  /** Yule's K = 10⁴(Σi²Vᵢ − N)/N² */
  readonly yule: number;
  /** Simpson's D = ΣVᵢ·i(i − 1)/(N(N − 1)) */
  readonly simpson: number;
  /** Sichel's S = V₂/V */
  readonly sichel: number;
  /** Honoré's R = 100·ln N/(1 − V₁/V). V₁ is held below V, where R would be infinite. */
  readonly honore: number;
  /** −ΣVᵢ(i/N)·ln(i/N) */
  readonly entropy: number;
}

export const MATTR_WINDOW = 50;

/** A quotient that is 0 where it is undefined, so that no NaN reaches a learner. */
export function ratio(numerator: number, denominator: number): number {
  return denominator === 0 ? 0 : numerator / denominator;
}

/** By id. All zeros between calls. */
let counts: Int32Array = new Int32Array(1024);

/** Leaves the whole text's counts behind it. */
function movingTypeCount(ids: ArrayLike<number>, length: number, window: number): number {
  const tally = counts;
  let types = 0;
  let total = 0;
  for (let at = 0; at < length; at++) {
    if (at >= window && --tally[ids[at - window]] === 0) types--;
    if (tally[ids[at]]++ === 0) types++;
    if (at >= window - 1) total += types;
  }
  for (let at = 0; at < length - window; at++) tally[ids[at]]++;
  return total / (length - window + 1);
}

/**
 * The vocabulary measures of the first `length` ids, which stand for word forms or lemmas.
 * Ids are small whole numbers from 0, such as those of a `KeyTable`; which word has which does not matter.
 */
export function measureRichness(
  ids: ArrayLike<number>,
  length: number = ids.length,
  window: number = MATTR_WINDOW,
): Richness {
  let top = 0;
  for (let at = 0; at < length; at++) if (ids[at] > top) top = ids[at];
  const tally = (counts = withCapacity(counts, top + 1));
  const span = Math.min(window, length);
  const mattr = ratio(movingTypeCount(ids, length, span), span);
  let types = 0;
  let once = 0;
  let twice = 0;
  let squares = 0;
  let logs = 0;
  for (let at = 0; at < length; at++) {
    const count = tally[ids[at]];
    if (count === 0) continue;
    tally[ids[at]] = 0;
    types++;
    squares += count * count;
    if (count === 1) once++;
    else logs += count * Math.log(count);
    if (count === 2) twice++;
  }
  const logLength = Math.log(Math.max(1, length));
  return {
    types,
    once,
    twice,
    ttr: ratio(types, length),
    mattr,
    yule: ratio(1e4 * (squares - length), length * length),
    simpson: ratio(squares - length, length * (length - 1)),
    sichel: ratio(twice, types),
    honore: (100 * logLength * types) / Math.max(1, types - once),
    entropy: types > 1 ? logLength - logs / length : 0,
  };
}
