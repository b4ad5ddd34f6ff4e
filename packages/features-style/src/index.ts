export { Lexicon, type MatchVisitor } from './lexicon.js';
export { MATTR_WINDOW, measureRichness, type Richness, ratio } from './richness.js';
export { createSentenceSplitter, type SentenceSplitter } from './sentences.js';
export { parseWordList } from './word-list.js';
