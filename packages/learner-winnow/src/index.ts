import type { OnlineLearner, Plugin } from '@stylome/core';
import { z } from 'zod';
import type { Rule } from './machine.js';
import { OneAgainstRest, type WinnowState } from './one-against-rest.js';

type Options = Pick<Rule, 'alpha' | 'beta' | 'threshold' | 'margin' | 'voting'>;

function variant(
  id: string,
  description: string,
  margin: number,
  fixed: Omit<Rule, keyof Options>,
): OnlineLearner<Options> {
  return {
    id,
    description,
    needsNonNegative: true,
    options: z.strictObject({
      alpha: z
        .number()
        .min(1)
        .default(1.5)
        .describe('Promotion: what a weight that was too low is multiplied by'),
      beta: z
        .number()
        .positive()
        .max(1)
        .default(0.5)
        .describe('Demotion: the same for one that was too high'),
      threshold: z.number().default(1).describe('Subtracted from the score'),
      margin: z
        .number()
        .min(0)
        .default(margin)
        .describe('Update unless the score is right by more than this'),
      voting: z
        .boolean()
        .default(false)
        .describe('Predict with all hypotheses, each weighted by how long it survived'),
    }),
    start: (options) => new OneAgainstRest({ ...options, ...fixed }),
    restore: (state, options) => new OneAgainstRest({ ...options, ...fixed }, state as WinnowState),
  };
}

const balanced = { initialPositive: 2, initialNegative: 1, byValue: false };

const plugin: Plugin = {
  name: '@stylome/learner-winnow',
  contract: 1,
  learners: [
    variant('winnow', 'Online; one multiplicative weight for each feature', 0, {
      initialPositive: 1,
      initialNegative: 0,
      byValue: false,
    }),
    variant('balanced-winnow', 'Online; a positive and a negative weight for each feature', 0, balanced),
    variant(
      'modified-balanced-winnow',
      'Online; Balanced Winnow with a margin, and updates that grow with the value',
      1,
      {
        ...balanced,
        byValue: true,
      },
    ),
  ],
};

export default plugin;
