import { labelKey } from '../fields.js';
import { lengthAbstention } from './screen.js';
import type { ScoredDocument } from './verdict.js';

interface Totals {
  readonly first: ScoredDocument;
  readonly sums: number[];
  documents: number;
  words: number;
}

/** Averages each author's scores. Texts too short for a verdict of their own still count towards the author's. */
export class AuthorPool {
  private readonly totals = new Map<string | symbol, Totals>();

  add(scored: ScoredDocument): void {
    const key = scored.author === undefined ? Symbol('no author') : labelKey(scored.author);
    let totals = this.totals.get(key);
    if (!totals) {
      totals = { first: scored, sums: scored.scores.map(() => 0), documents: 0, words: 0 };
      this.totals.set(key, totals);
    }
    if (scored.abstention && scored.abstention.cause !== 'short') return;
    for (const [index, score] of scored.scores.entries()) totals.sums[index] += score;
    totals.documents++;
    totals.words += scored.words;
  }

  /** In order of first appearance. A document with no author stands alone, under its own id. */
  authors(): ScoredDocument[] {
    return Array.from(this.totals.values(), ({ first, sums, documents, words }) => ({
      id: first.author ?? first.id,
      author: first.author,
      scores: documents > 0 ? sums.map((total) => total / documents) : first.scores,
      words,
      abstention: documents > 0 ? lengthAbstention(words) : first.abstention,
      documents,
    }));
  }
}
