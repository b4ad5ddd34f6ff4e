import { z } from 'zod';
import type { Transform } from '../contracts/learning.js';
import { InputError } from '../errors.js';
import { parseOptions } from '../options.js';
import { trainLearner } from '../pipeline/fit.js';
import { documentCounts } from '../sparse.js';
import { keepBest, restoreFilter } from './select-columns.js';

const options = z.strictObject({
  count: z.int().min(1).optional().describe('How many features to keep. It takes the place of share'),
  share: z.number().positive().max(1).default(0.25).describe('The share of the features to keep'),
  learner: z.string().default('extra-trees').describe('The learner that ranks the features, at its defaults'),
});

export const selectImportance: Transform<z.infer<typeof options>> = {
  id: 'select-importance',
  description: 'Keeps the features that a learner finds most important',
  options,
  async fit(data, { count, share, learner: id }, context) {
    const learner = await context.learner(id);
    const importances = trainLearner(learner, parseOptions(learner), data).importances?.();
    if (!importances) {
      throw new InputError(
        `select-importance.learner cannot be "${id}", which does not rank features. Choose a tree or linear learner.`,
      );
    }
    const counts = documentCounts(data.matrix);
    const usedCount = counts.filter((documents) => documents > 0).length;
    const merits = Float64Array.from(counts, (_, column) => importances[column] ?? 0);
    return keepBest(merits, count ?? Math.max(1, Math.round(share * usedCount)));
  },
  restore: restoreFilter,
};
