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

/** By id, and Vᵢ by i. Both are all zeros between calls. */
let counts: Int32Array = new Int32Array(1024);
let spectrum: Int32Array = new Int32Array(1024);

/** The mean number of distinct ids in a window. Leaves the whole text's counts behind it. */
function movingTypeCount(ids: ArrayLike<number>, length: number, window: number): number {
  const tally = counts;
  let types = 0;
  let total = 0;
  // (n − 1) >>> 31 is 1 for n = 0 alone. A test here would be mispredicted for every other word.
  for (let at = 0; at < length; at++) {
    if (at >= window) types -= (--tally[ids[at - window]] - 1) >>> 31;
    types += (tally[ids[at]]++ - 1) >>> 31;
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
  const typesSeen = (spectrum = withCapacity(spectrum, length + 1));
  for (let at = 0; at < length; at++) {
    typesSeen[tally[ids[at]]]++;
    tally[ids[at]] = 0;
  }
  const types = length - typesSeen[0];
  const once = typesSeen[1];
  const twice = typesSeen[2];
  let squares = 0;
  let logs = 0;
  typesSeen[0] = 0;
  for (let times = 1, left = types; left > 0; times++) {
    if (typesSeen[times] === 0) continue;
    squares += typesSeen[times] * times * times;
    logs += typesSeen[times] * times * Math.log(times);
    left -= typesSeen[times];
    typesSeen[times] = 0;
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
