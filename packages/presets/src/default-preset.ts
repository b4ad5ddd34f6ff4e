import type { Preset } from '@stylome/core';

export const defaultPreset: Preset = {
  id: 'default',
  description:
    'Word and character n-grams and the language’s packs into a linear SVM, set up for unseen authors',
  pipeline: ({ languagePacks, streaming }) =>
    streaming
      ? { features: [{ id: 'word-ngrams' }], learner: { id: 'online-logistic' } }
      : {
          features: ['word-ngrams', 'char-ngrams', ...languagePacks].map((id) => ({ id })),
          transforms: [{ id: 'tfidf' }, { id: 'scale', options: { length: 0.3 } }],
          learner: { id: 'svm' },
        },
};
