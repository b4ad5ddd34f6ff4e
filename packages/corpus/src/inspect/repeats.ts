import {
  areNearCopies,
  firstsOf,
  PRINT_LENGTH,
  type Tokens,
  visitLookAlikes,
  withCapacity,
  writePrint,
} from '@stylome/core';

export interface Repeats {
  /** Documents that repeat an earlier one. */
  readonly documents: number;
  /** Pairs of ids: the earlier document, and its repeat. */
  readonly examples: readonly (readonly [string, string])[];
}

export const EXAMPLES = 5;

/** Finds texts with the same tokens, or nearly the same. */
export class RepeatFinder {
  private readonly ids: string[] = [];
  private readonly authors: number[] = [];
  private prints: Int32Array = new Int32Array(0);

  /** `author` is a number that is the same for one author's documents, or -1. */
  add(id: string, author: number, tokens: Tokens): void {
    if (tokens.count === 0) return;
    const row = this.ids.push(id) - 1;
    this.authors.push(author);
    this.prints = withCapacity(this.prints, this.ids.length * PRINT_LENGTH);
    writePrint(tokens, this.prints, row);
  }

  summary(): Record<'duplicates' | 'duplicatesAcrossAuthors' | 'nearDuplicatesAcrossAuthors', Repeats> {
    const { ids, authors } = this;
    const prints = this.prints.subarray(0, ids.length * PRINT_LENGTH);
    const byOthers = (a: number, b: number): boolean =>
      authors[a] >= 0 && authors[b] >= 0 && authors[a] !== authors[b];
    const report = (pairs: readonly [number, number][]): Repeats => ({
      documents: pairs.length,
      examples: pairs.slice(0, EXAMPLES).map(([repeat, first]) => [ids[first], ids[repeat]]),
    });
    const firsts = firstsOf(prints);
    const exact = [...firsts.entries()].filter(([row, first]) => row !== first);
    const distinct = firsts.filter((first, row) => row === first);
    const near = new Map<number, number>();
    visitLookAlikes(prints, distinct, (row, earlier) => {
      if (byOthers(row, earlier) && areNearCopies(prints, row, earlier)) near.set(row, earlier);
    });
    return {
      duplicates: report(exact),
      duplicatesAcrossAuthors: report(exact.filter(([a, b]) => byOthers(a, b))),
      nearDuplicatesAcrossAuthors: report([...near]),
    };
  }
}
