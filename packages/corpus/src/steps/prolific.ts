import { type Document, type DocumentBatch, InputError, labelKey } from '@stylome/core';
import { countDrop, type Dropped, inBatches, type Step } from '../batches.js';
import { sortedBy } from './order.js';

/** Keeps the documents, in their order, of the authors who have this many. One with no author is left out. */
export function keepProlific(least: number): Step {
  async function* kept(batches: AsyncIterable<DocumentBatch>, dropped: Dropped): AsyncIterable<Document> {
    const counts = new Map<string, number>();
    const countOf = ({ author = '' }: Document): number => counts.get(labelKey(author)) ?? 0;
    // With equal keys the order stays, and nothing comes out until all are counted.
    const count = (document: Document): number => {
      if (document.author) counts.set(labelKey(document.author), countOf(document) + 1);
      return 0;
    };
    let most = 0;
    for await (const document of sortedBy(batches, count, dropped)) {
      most = Math.max(most, countOf(document));
      if (countOf(document) >= least) yield document;
      else countDrop(dropped, `author has under ${least} texts`);
    }
    if (most < least)
      throw new InputError(`No author has ${least} texts: the most is ${most}. Ask for fewer.`);
  }
  return (batches) => {
    const dropped: Dropped = {};
    return inBatches(kept(batches, dropped), dropped);
  };
}
