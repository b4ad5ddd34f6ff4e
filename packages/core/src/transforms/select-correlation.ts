import { z } from 'zod';
import type { Transform } from '../contracts/learning.js';
import { marginClasses, outputsOf } from '../outputs.js';
import { correlator, criticalR } from '../statistics.js';
import { keepBest, restoreFilter } from './select-columns.js';

const options = z.strictObject({
  p: z
    .number()
    .positive()
    .max(1)
    .default(0.05)
    .describe('Keep features whose p is below this, or else the strongest one'),
  count: z.int().min(1).default(1000).describe('The most features to keep'),
});

export const selectCorrelation: Transform<z.infer<typeof options>> = {
  id: 'select-correlation',
  description: "Keeps the features that correlate most with the label, by Pearson's r over authors",
  options,
  fit(data, { p, count }) {
    const correlations = correlator(data);
    const strengths = new Float64Array(data.matrix.columnCount);
    for (const label of data.classCount === 0 ? [undefined] : marginClasses(outputsOf(data))) {
      const rs = correlations.against(label);
      for (let column = 0; column < rs.length; column++)
        strengths[column] = Math.max(strengths[column], Math.abs(rs[column]));
    }
    const least = criticalR(p, correlations.count);
    const passed = strengths.filter((strength) => strength >= least).length;
    return keepBest(strengths, Math.max(1, Math.min(passed, count)));
  },
  restore: restoreFilter,
};
