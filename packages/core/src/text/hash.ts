// A feature's identity is two 32-bit multiplicative hashes. Saved models depend on these constants.
export const HIGH_SEED = 0x1b873593;
export const LOW_SEED = 0x27d4eb2f;
export const HIGH_FACTOR = 0x2c1b3c6d;
export const LOW_FACTOR = 0x297a2d39;

export function stepHigh(hash: number, code: number): number {
  return Math.imul(hash ^ code, HIGH_FACTOR);
}

export function stepLow(hash: number, code: number): number {
  return Math.imul(hash ^ code, LOW_FACTOR);
}

/** Extends one half of a hash with the same half of another, as for an n-gram. Order matters. */
export function combineHashes(hash: number, next: number): number {
  return (Math.imul((hash << 13) | (hash >>> 19), 0x5bd1e995) + next) | 0;
}

/** The hash that the tokeniser gives to a token with this folded form. */
export function hashString(text: string): [high: number, low: number] {
  let high = HIGH_SEED;
  let low = LOW_SEED;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    high = stepHigh(high, code);
    low = stepLow(low, code);
  }
  return [high, low];
}

/** A key's first slot in a table of 2^(32 − shift) slots. */
export function slotOf(high: number, low: number, shift: number): number {
  return (Math.imul(high, 0x7feb352d) + Math.imul(low, 0x632be5ab)) >>> shift;
}
