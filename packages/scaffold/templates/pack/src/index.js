import { TokenKind } from '@stylome/core';
import { z } from 'zod';

/** @type {import('@stylome/core').FeaturePack<{ length: number }>} */
const pack = {
  id: '__ID__',
  description: 'How often each word ending occurs',
  // Raise this whenever the same text would give other features.
  version: 1,
  options: z.strictObject({
    length: z.int().min(1).default(2).describe('The number of letters in an ending'),
  }),
  load: ({ length }) => ({
    // Called once for each document. What it adds must not depend on earlier ones.
    extract({ tokens }, sink) {
      for (let index = 0; index < tokens.count; index++) {
        if (tokens.kinds[index] !== TokenKind.word) continue;
        sink.addNamed(`-${tokens.form(index).slice(-length)}`, 1);
        if (sink.tracing) sink.trace(tokens.starts[index], tokens.ends[index]);
      }
    },
  }),
};

export default { name: '__PACKAGE__', contract: 1, packs: [pack] };
