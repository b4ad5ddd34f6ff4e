import type { Preset } from '@stylome/core';

// Litvinova et al. (2016) use bigrams in one experiment only, and gender marks in none: they are easy to fake.
const morphology = { id: 'ru/morphology', options: { bigrams: false } };

// The paper's samples are balanced, and its boundary is the learner's own.
const asPublished = { weighting: 'classes', threshold: 'learner' } as const;

export const litvinovaRegression: Preset = {
  id: 'litvinova-regression',
  description: 'Litvinova et al. 2016: the mean of one-feature regressions on Russian morphology',
  language: 'ru',
  pipeline: () => ({
    features: [morphology],
    // Unscaled, so that the printed equations can take the place of fitted ones.
    transforms: [],
    learner: { id: 'averaged-regressions' },
    ...asPublished,
  }),
};

export const litvinovaRelu: Preset = {
  id: 'litvinova-relu',
  description: 'Litvinova et al. 2016: the ten most important Russian features into 26 ReLUs',
  language: 'ru',
  pipeline: () => ({
    features: [morphology, { id: 'ru/emotive' }, { id: 'ru/syntax' }],
    transforms: [{ id: 'scale' }, { id: 'select-importance', options: { count: 10 } }],
    learner: { id: 'mlp' },
    ...asPublished,
  }),
};
