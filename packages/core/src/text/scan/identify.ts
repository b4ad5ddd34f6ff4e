import { KINDS } from '../characters.js';
import { HIGH_FACTOR, HIGH_SEED, LOW_FACTOR, LOW_SEED, stepHigh, stepLow } from '../hash.js';
import { FOUND, UNITS, WINDOW } from './window.js';

const { starts, ends, kinds, high, low } = FOUND;
const units = UNITS;
const view = new DataView(UNITS.buffer);
const kindsByUnit = KINDS;
const [highSeed, lowSeed, highFactor, lowFactor] = [HIGH_SEED, LOW_SEED, HIGH_FACTOR, LOW_FACTOR];

const BLOCK = 8;

/** For each number of units, the masks that keep that many of a block's four pairs. */
const masks = Int32Array.from({ length: 4 * (BLOCK + 1) }, (_, at) => {
  const kept = (at >> 2) - 2 * (at & 3);
  return kept > 1 ? -1 : kept === 1 ? 0xffff : 0;
});

/** The tokens that go on after their first block. */
const longer = new Int32Array(WINDOW / BLOCK);

/** `base` to a power, in 32 bits. */
function power(base: number, exponent: number): number {
  if (exponent === 0) return 1;
  const root = power(base, exponent >>> 1);
  return Math.imul(Math.imul(root, root), exponent & 1 ? base : 1);
}

/**
 * A masked unit is 0, so its step only multiplies the hash. For each number of units that are kept, this is
 * the factor that undoes the rest: an odd number to the power of 2^30 is 1.
 */
function undoingFactors(factor: number): Int32Array {
  return Int32Array.from({ length: BLOCK + 1 }, (_, kept) => power(factor, 2 ** 30 - (BLOCK - kept)));
}

const undoHigh = undoingFactors(highFactor);
const undoLow = undoingFactors(lowFactor);

const stepPair = (hash: number, pair: number, factor: number): number =>
  Math.imul(Math.imul(hash ^ (pair & 0xffff), factor) ^ (pair >>> 16), factor);

/** Takes the same steps for a token of any length, so it has no branch. Returns how many are `longer`. */
function hashFirstBlocks(count: number): number {
  let listed = 0;
  for (let index = 0; index < count; index = (index + 1) | 0) {
    const start = starts[index];
    const spare = (BLOCK - ends[index] + start) | 0;
    const isLonger = spare >> 31;
    const kept = (BLOCK - (spare & ~isLonger)) | 0;
    const mask = kept << 2;
    const at = start << 1;
    const a = view.getInt32(at, true) & masks[mask];
    const b = view.getInt32((at + 4) | 0, true) & masks[mask | 1];
    const c = view.getInt32((at + 8) | 0, true) & masks[mask | 2];
    const d = view.getInt32((at + 12) | 0, true) & masks[mask | 3];
    kinds[index] = kindsByUnit[a & 0xffff];
    const upper = stepPair(stepPair(highSeed, a, highFactor), b, highFactor);
    const lower = stepPair(stepPair(lowSeed, a, lowFactor), b, lowFactor);
    high[index] = Math.imul(stepPair(stepPair(upper, c, highFactor), d, highFactor), undoHigh[kept]);
    low[index] = Math.imul(stepPair(stepPair(lower, c, lowFactor), d, lowFactor), undoLow[kept]);
    longer[listed] = index;
    listed = (listed - isLonger) | 0;
  }
  return listed;
}

/** Gives each token the `hashString` of its folded form, and the kind of its first unit. */
export function identifyTokens(count: number): void {
  const listed = hashFirstBlocks(count);
  for (let item = 0; item < listed; item++) {
    const index = longer[item];
    let upper = high[index];
    let lower = low[index];
    for (let at = starts[index] + BLOCK, end = ends[index]; at < end; at++) {
      upper = stepHigh(upper, units[at]);
      lower = stepLow(lower, units[at]);
    }
    high[index] = upper;
    low[index] = lower;
  }
}
