import { type FeaturePack, InputError } from '@stylome/core';
import { z } from 'zod';
import { categoryGroup } from './categories.js';
import { extractorOf } from './measure.js';
import { parseWordList } from './word-list.js';

const options = z.strictObject({
  list: z.string().default('').describe('The text of a TSV or LIWC .dic word list; give a file as @FILE'),
});

export const lexiconPack: FeaturePack<z.infer<typeof options>> = {
  id: 'lexicon',
  description: 'The categories of your own word list, each as a share of the words',
  version: 1,
  options,
  load({ list }) {
    const categories = /^[^\t\r\n,;]+\.(tsv|csv|dic|txt)$/i.test(list)
      ? []
      : Object.entries(parseWordList(list));
    if (categories.length === 0) {
      throw new InputError(
        'The pack "lexicon" needs a word list, TSV or LIWC .dic, with at least one word. ' +
          'Give it with --set lexicon.list=@FILE (mind the @).',
      );
    }
    const group = categoryGroup(
      categories.map(([name, entries]) => ({ name, definition: `Matches of "${name}" over words`, entries })),
    );
    return extractorOf([group]);
  },
};
