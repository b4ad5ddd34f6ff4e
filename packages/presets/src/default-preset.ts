import type { Preset } from '@stylome/core';

export const defaultPreset: Preset = {
  id: 'default',
  description:
    'Word and character n-grams and the language’s packs into a linear SVM, set up for unseen authors',
  pipeline: ({ languagePacks, streaming }) =>
    streaming
      ? { features: [{ id: 'word-ngrams' }], learner: { id: 'online-logistic' } }
      : {
          features: [
            ...languagePacks.map((id) => ({ id })),
            { id: 'word-ngrams' },
            { id: 'char-ngrams', options: { max: 4 } },
          ],
          transforms: [
            { id: 'tfidf', options: { contrast: 0.5 } },
            { id: 'scale', options: { length: 0.2 } },
          ],
          learner: { id: 'svm', options: { cost: 'auto' } },
        },
};
