import { type FeaturePack, TokenKind } from '@stylome/core';
import { z } from 'zod';

const options = z.strictObject({
  minCount: z
    .int()
    .min(0)
    .default(0)
    .describe('Keep words seen this often in the corpus; the 2012 paper used 50'),
  punctuation: z.boolean().default(false).describe('Count punctuation marks and symbols too'),
});

export const wordCounts: FeaturePack<z.infer<typeof options>> = {
  id: 'word-counts',
  description: 'How often each word occurs',
  version: 1,
  options,
  load({ minCount, punctuation }) {
    const lastKind = punctuation ? TokenKind.symbol : TokenKind.number;
    return {
      minCount,
      extract({ tokens }, sink) {
        const { count, kinds, high, low } = tokens;
        for (let index = 0; index < count; index++) {
          if (kinds[index] > lastKind) continue;
          sink.add(high[index], low[index], 1);
          if (sink.tracing) sink.trace(tokens.starts[index], tokens.ends[index], tokens.form(index));
        }
      },
    };
  },
};
