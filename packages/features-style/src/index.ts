import type { Plugin } from '@stylome/core';
import { dependencies } from './dependencies.js';
import { lexiconPack } from './lexicon-pack.js';
import { posNgrams } from './pos-ngrams.js';
import { style } from './style.js';

export { defineLanguage, type LanguageData, type WordList, type WordLists } from './language.js';
export { Lexicon, type MatchVisitor } from './lexicon.js';
export { MATTR_WINDOW, measureRichness, type Richness, ratio } from './richness.js';
export { createSentenceSplitter, type SentenceSplitter } from './sentences.js';
export { parseWordList } from './word-list.js';

const plugin: Plugin = {
  name: '@stylome/features-style',
  contract: 1,
  packs: [style, lexiconPack, posNgrams, dependencies],
  samples: { options: { lexicon: { list: 'the\tarticle\nhapp*\tjoy\nof course\tassent\n喜欢\tjoy' } } },
};

export default plugin;
