import { combineHashes, type FeaturePack, type FeatureSink, type Tokens } from '@stylome/core';
import { type Lengths, lengthOptions } from './lengths.js';

function trace(sink: FeatureSink, tokens: Tokens, first: number, last: number): void {
  sink.trace(tokens.starts[first], tokens.ends[last], () =>
    Array.from({ length: last - first + 1 }, (_, offset) => tokens.form(first + offset)).join(' '),
  );
}

export const wordNgrams: FeaturePack<Lengths> = {
  id: 'word-ngrams',
  description: 'Runs of words and punctuation marks',
  version: 1,
  options: lengthOptions(1, 2),
  load: ({ min, max }) => ({
    extract({ tokens }, sink) {
      const { count, high: highs, low: lows } = tokens;
      for (let first = 0; first < count; first++) {
        const end = Math.min(count, first + max);
        let high = 0;
        let low = 0;
        for (let last = first; last < end; last++) {
          high = combineHashes(high, highs[last]);
          low = combineHashes(low, lows[last]);
          if (last - first + 1 < min) continue;
          sink.add(high, low, 1);
          if (sink.tracing) trace(sink, tokens, first, last);
        }
      }
    },
  }),
};
