import type { Preset } from '@stylome/core';

export const stylometric: Preset = {
  id: 'stylometric',
  description: "The language's own packs, or the neutral style measures: named features and no content words",
  pipeline: ({ languagePacks, streaming }) => ({
    features: (languagePacks.length > 0 ? languagePacks : ['style']).map((id) => ({ id })),
    learner: { id: streaming ? 'modified-balanced-winnow' : 'logistic' },
  }),
};
