import { combineHashes, type Tokens, withCapacity } from '@stylome/core';
import { sortedPlaces } from '../steps/order.js';

export interface Repeats {
  /** Documents that repeat an earlier one. */
  readonly documents: number;
  /** Pairs of ids: the earlier document, and its repeat. */
  readonly examples: readonly (readonly [string, string])[];
}

export const EXAMPLES = 5;
const HASHES = 32;
const BAND = 4;
/** Hashes that must agree: about 70% of the two texts' three-token runs are then shared. */
const AGREEING = 22;
/** Shorter texts resemble each other by chance. */
const NEAR_MIN_TOKENS = 20;
/** A crowd of look-alikes is compared only with its neighbours, which keeps the time linear. */
const NEIGHBOURS = 20;
const MULTIPLIERS = Int32Array.from(
  { length: HASHES },
  (_, place) => Math.imul(place + 1, 0x9e3779b1) * 2 + 1,
);

/** Finds texts with the same tokens, and by MinHash (Broder 1997) texts with nearly the same. */
export class RepeatFinder {
  private readonly ids: string[] = [];
  private readonly authors: number[] = [];
  private readonly firsts = new Map<number, number>();
  private readonly exact = new Map<number, number>();
  /** The documents that have a signature, and those signatures end to end. */
  private readonly signed: number[] = [];
  private signatures: Int32Array = new Int32Array(0);

  /** `author` is a number that is the same for one author's documents, or -1. */
  add(id: string, author: number, { count, high, low }: Tokens): void {
    if (count === 0) return;
    const place = this.ids.push(id) - 1;
    this.authors.push(author);
    let [upper, lower] = [0, 0];
    for (let index = 0; index < count; index++) {
      upper = combineHashes(upper, high[index]);
      lower = combineHashes(lower, low[index]);
    }
    const key = (upper >>> 11) * 2 ** 32 + (lower >>> 0);
    const first = this.firsts.get(key);
    if (first !== undefined) {
      this.exact.set(place, first);
      return;
    }
    this.firsts.set(key, place);
    if (count >= NEAR_MIN_TOKENS) this.sign(place, high, count);
  }

  private sign(place: number, hashes: Int32Array, count: number): void {
    const start = this.signed.length * HASHES;
    this.signed.push(place);
    this.signatures = withCapacity(this.signatures, start + HASHES);
    const signature = this.signatures.subarray(start, start + HASHES).fill(0x7fffffff);
    for (let index = 2; index < count; index++) {
      const run = combineHashes(combineHashes(hashes[index - 2], hashes[index - 1]), hashes[index]);
      for (let hash = 0; hash < HASHES; hash++) {
        const value = Math.imul(run, MULTIPLIERS[hash]);
        if (value < signature[hash]) signature[hash] = value;
      }
    }
  }

  private byOthers(a: number, b: number): boolean {
    return this.authors[a] >= 0 && this.authors[b] >= 0 && this.authors[a] !== this.authors[b];
  }

  private alike(a: number, b: number): boolean {
    let agreeing = 0;
    for (let hash = 0; hash < HASHES; hash++) {
      if (this.signatures[a * HASHES + hash] === this.signatures[b * HASHES + hash]) agreeing++;
    }
    return agreeing >= AGREEING;
  }

  private nearPairs(): Map<number, number> {
    const { signed, signatures } = this;
    const pairs = new Map<number, number>();
    for (let band = 0; band < HASHES; band += BAND) {
      const keys = signed.map((_, row) =>
        signatures.subarray(row * HASHES + band, row * HASHES + band + BAND).reduce(combineHashes),
      );
      const rows = sortedPlaces(keys);
      for (const [at, row] of rows.entries()) {
        for (
          let back = at - 1;
          back >= Math.max(0, at - NEIGHBOURS) && keys[rows[back]] === keys[row];
          back--
        ) {
          if (this.byOthers(signed[row], signed[rows[back]]) && this.alike(row, rows[back]))
            pairs.set(signed[row], signed[rows[back]]);
        }
      }
    }
    return pairs;
  }

  summary(): Record<'duplicates' | 'duplicatesAcrossAuthors' | 'nearDuplicatesAcrossAuthors', Repeats> {
    const report = (pairs: readonly [number, number][]): Repeats => ({
      documents: pairs.length,
      examples: pairs.slice(0, EXAMPLES).map(([repeat, first]) => [this.ids[first], this.ids[repeat]]),
    });
    return {
      duplicates: report([...this.exact]),
      duplicatesAcrossAuthors: report([...this.exact].filter(([a, b]) => this.byOthers(a, b))),
      nearDuplicatesAcrossAuthors: report([...this.nearPairs()]),
    };
  }
}
