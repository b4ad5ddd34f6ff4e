import type { Plugin } from '@stylome/core';
import { charNgrams } from './char-ngrams.js';
import { wordCounts } from './word-counts.js';
import { wordNgrams } from './word-ngrams.js';

const plugin: Plugin = {
  name: '@stylome/features-counts',
  contract: 1,
  packs: [wordCounts, wordNgrams, charNgrams],
};

export default plugin;
