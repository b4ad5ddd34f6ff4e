import type { FeatureDefinition } from '@stylome/core';
import { Lexicon } from './lexicon.js';
import type { Group } from './measure.js';
import { countWords } from './words.js';

export interface Category extends FeatureDefinition {
  readonly entries: readonly string[];
}

/** Each category's matches over the number of words. */
export function categoryGroup(categories: readonly Category[]): Group {
  const lexicon = new Lexicon(Object.fromEntries(categories.map(({ entries }, index) => [index, entries])));
  const tally = new Int32Array(categories.length);
  function count(found: readonly number[]): void {
    for (let at = 0; at < found.length; at++) tally[found[at]]++;
  }
  return {
    features: categories.map(({ name, definition }) => ({ name, definition })),
    write(tokens, sink, first) {
      tally.fill(0);
      lexicon.match(tokens, count);
      // A text of emoticons alone has matches and no words.
      const words = Math.max(1, countWords(tokens));
      for (let index = 0; index < tally.length; index++) {
        if (tally[index] > 0) sink.addAt(first + index, tally[index] / words);
      }
      if (!sink.tracing) return;
      lexicon.match(tokens, (found, start, end) => {
        for (const index of found) {
          sink.addAt(first + index, 0);
          sink.trace(tokens.starts[start], tokens.ends[end - 1]);
        }
      });
    },
  };
}
