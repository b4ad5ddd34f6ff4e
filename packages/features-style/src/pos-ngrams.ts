import { combineHashes, type FeaturePack, hashString } from '@stylome/core';
import { z } from 'zod';

const options = z
  .strictObject({
    min: z.int().min(1).max(6).default(1).describe('The fewest tags in a run'),
    max: z.int().min(1).max(6).default(3).describe('The most tags in a run'),
  })
  .refine(({ min, max }) => min <= max, 'min must not be above max');

export const posNgrams: FeaturePack<z.infer<typeof options>> = {
  id: 'pos-ngrams',
  description: 'Runs of part-of-speech tags within a sentence',
  version: 1,
  usesLanguage: true,
  options,
  async load({ min, max }, context) {
    const annotate = await context.loadAnnotator();
    return {
      extract(passage, sink) {
        for (const words of annotate(passage)) {
          const hashes = words.map(({ upos }) => hashString(upos));
          for (let first = 0; first < words.length; first++) {
            let high = 0;
            let low = 0;
            for (let end = first + 1; end <= Math.min(words.length, first + max); end++) {
              high = combineHashes(high, hashes[end - 1][0]);
              low = combineHashes(low, hashes[end - 1][1]);
              if (end - first >= min) sink.add(high, low, 1);
              if (end - first < min || !sink.tracing) continue;
              const tags = words.slice(first, end).map(({ upos }) => upos);
              sink.trace(words[first].start, words[end - 1].end, tags.join(' '));
            }
          }
        }
      },
    };
  },
};
