import { withCapacity } from '../arrays.js';
import { KeyTable } from '../key-table.js';
import { combineHashes } from './hash.js';
import type { Tokens } from './tokens.js';

const KEY_HALVES = 2;
const HASHES = 32;
/** A text's print is the key of all its tokens, and then a MinHash (Broder 1997) of its three-token runs. */
export const PRINT_LENGTH = KEY_HALVES + HASHES;

const BAND = 4;
/** Hashes that must agree: about 70% of the two texts' runs are then shared. */
const AGREEING = 22;
/** Shorter texts resemble each other by chance, and their MinHash is left at 0. */
const NEAR_MIN_TOKENS = 20;
/** A crowd of look-alikes is compared only with its neighbours, which keeps the time linear. */
const NEIGHBOURS = 20;
const MULTIPLIERS = Int32Array.from(
  { length: HASHES },
  (_, place) => Math.imul(place + 1, 0x9e3779b1) * 2 + 1,
);

let runs: Int32Array = new Int32Array(0);

/** Writes the print of a text at this row of `prints`. Case, spacing and typography do not show in it. */
export function writePrint({ count, high, low }: Tokens, prints: Int32Array, row: number): void {
  const start = row * PRINT_LENGTH;
  let [upper, lower] = [count, count];
  for (let index = 0; index < count; index++) {
    upper = combineHashes(upper, high[index]);
    lower = combineHashes(lower, low[index]);
  }
  prints[start] = upper;
  prints[start + 1] = lower;
  if (count < NEAR_MIN_TOKENS) return;
  const runCount = count - 2;
  const hashes = (runs = withCapacity(runs, runCount));
  for (let index = 0; index < runCount; index++)
    hashes[index] = combineHashes(combineHashes(high[index], high[index + 1]), high[index + 2]);
  for (let hash = 0; hash < HASHES; hash++) {
    const multiplier = MULTIPLIERS[hash];
    let least = 0x7fffffff;
    for (let index = 0; index < runCount; index++)
      least = Math.min(least, Math.imul(hashes[index], multiplier));
    prints[start + KEY_HALVES + hash] = least;
  }
}

/** For each row, the first row with the same tokens, which may be itself. */
export function firstsOf(prints: Int32Array): Int32Array {
  const keys = new KeyTable();
  const firsts: number[] = [];
  return Int32Array.from({ length: prints.length / PRINT_LENGTH }, (_, row) => {
    const id = keys.intern(prints[row * PRINT_LENGTH], prints[row * PRINT_LENGTH + 1]);
    return (firsts[id] ??= row);
  });
}

export function areNearCopies(prints: Int32Array, first: number, second: number): boolean {
  let agreeing = 0;
  for (let at = KEY_HALVES; at < PRINT_LENGTH; at++)
    if (prints[first * PRINT_LENGTH + at] === prints[second * PRINT_LENGTH + at]) agreeing++;
  return agreeing >= AGREEING;
}

/** Visits, perhaps several times, the pairs of these rows whose prints agree in a band, as near copies' do. */
export function visitLookAlikes(
  prints: Int32Array,
  rows: Int32Array,
  visit: (row: number, earlier: number) => void,
): void {
  const long = rows.filter((row) => prints[row * PRINT_LENGTH + KEY_HALVES] !== 0);
  const previous = new Int32Array(prints.length / PRINT_LENGTH);
  for (let band = KEY_HALVES; band < PRINT_LENGTH; band += BAND) {
    const buckets = new KeyTable();
    const latest = new Int32Array(long.length).fill(-1);
    for (const row of long) {
      const at = row * PRINT_LENGTH + band;
      const bucket = buckets.intern(
        combineHashes(prints[at], prints[at + 1]),
        combineHashes(prints[at + 2], prints[at + 3]),
      );
      previous[row] = latest[bucket];
      latest[bucket] = row;
      for (let left = NEIGHBOURS, earlier = previous[row]; left > 0 && earlier >= 0; left--) {
        visit(row, earlier);
        earlier = previous[earlier];
      }
    }
  }
}
