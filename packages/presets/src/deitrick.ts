import type { Preset } from '@stylome/core';

// The best setting in Deitrick et al. (2012).
const learner = { id: 'modified-balanced-winnow', options: { alpha: 1.5, beta: 0.7 } };

export const deitrickWords: Preset = {
  id: 'deitrick-words',
  description: 'Deitrick et al. 2012: words seen 50 times or more into Modified Balanced Winnow',
  pipeline: () => ({ features: [{ id: 'word-counts', options: { minCount: 50 } }], learner }),
};

export const deitrickStyle: Preset = {
  id: 'deitrick-style',
  description: 'Deitrick et al. 2012: English stylometric features, scaled, into Modified Balanced Winnow',
  language: 'en',
  // The paper has characters, words, punctuation and function words, and nothing on layout.
  pipeline: () => ({ features: [{ id: 'en/stylometric', options: { structure: false } }], learner }),
};
