import {
  argmax,
  type BatchLearner,
  correlator,
  criticalR,
  InputError,
  marginClasses,
  matrixFromRows,
  outputsOf,
  range,
  type TrainingSet,
} from '@stylome/core';
import { z } from 'zod';
import { dotRow } from './kernels.js';
import { assertRoom, type Line, linearScorer, rescaled, restoreLinear } from './linear-scorer.js';
import { type SimpleRegression, simpleRegressions } from './simple-regressions.js';

const equation = z.strictObject({ feature: z.string(), intercept: z.number(), slope: z.number() });

const options = z.strictObject({
  p: z
    .number()
    .positive()
    .max(1)
    .default(0.05)
    .describe('Use features whose p is below this, or else the strongest one'),
  outliers: z
    .number()
    .min(1)
    .default(3)
    .describe("Leave out values this many standard deviations from a feature's mean"),
  equations: z
    .array(equation)
    .min(1)
    .optional()
    .describe(
      'Use these and fit nothing. They take unscaled features, and give 0 for the first class and 1 for the second',
    ),
});
type Options = z.infer<typeof options>;

function averaged(regressions: readonly SimpleRegression[], columnCount: number): Line {
  const weights = new Float32Array(columnCount);
  let intercept = 0;
  for (const regression of regressions) {
    weights[regression.column] += regression.slope / regressions.length;
    intercept += regression.intercept / regressions.length;
  }
  return { weights, intercept };
}

/** An average of regressions keeps close to the mean. A number needs one more, to regain its range. */
function stretched({ weights }: Line, data: TrainingSet): Line {
  const averages = Array.from(data.targets, (_, row) => [dotRow(data.matrix, row, weights)]);
  const [{ intercept, slope }] = simpleRegressions(
    matrixFromRows(averages),
    [0],
    data.targets,
    data.weights,
    Infinity,
  );
  return rescaled({ weights, intercept: 0 }, slope, intercept);
}

function given(
  { layout, classCount }: TrainingSet,
  equations: readonly z.infer<typeof equation>[],
): SimpleRegression[] {
  if (classCount > 2) {
    throw new InputError(
      `Given equations tell two classes apart, and the label has ${classCount}. Leave them out, to refit.`,
    );
  }
  return equations.map(({ feature, intercept, slope }) => {
    const column = layout.names.indexOf(feature);
    if (column >= 0) return { column, intercept, slope };
    throw new InputError(
      `averaged-regressions.equations has "${feature}", which is not a dense feature of this pipeline. ` +
        'Add its pack with --features; "stylome features" lists the names.',
    );
  });
}

function fitted(
  data: TrainingSet,
  labels: readonly (number | undefined)[],
  { p, outliers }: Options,
): Line[] {
  const { matrix, targets, weights } = data;
  assertRoom(labels.length, matrix.columnCount);
  const correlations = correlator(data);
  const least = criticalR(p, correlations.count);
  return labels.map((label) => {
    const strengths = correlations.against(label).map(Math.abs);
    const passed = range(strengths.length).filter((column) => strengths[column] >= least);
    const chosen = passed.length > 0 ? [...passed] : [argmax(strengths)];
    const goals = label === undefined ? targets : targets.map((target) => Number(target === label));
    const line = averaged(simpleRegressions(matrix, chosen, goals, weights, outliers), matrix.columnCount);
    return label === undefined ? stretched(line, data) : line;
  });
}

/** Litvinova et al. (2016). */
export const averagedRegressions: BatchLearner<Options> = {
  id: 'averaged-regressions',
  description: 'The mean of one-feature regressions, on the features that correlate with the label',
  regresses: true,
  options,
  fit(data, settings) {
    const { classCount } = data;
    const { equations } = settings;
    const outputs = equations && classCount === 2 ? { classCount, classes: [0, 1] } : outputsOf(data);
    const lines = equations
      ? [averaged(given(data, equations), data.matrix.columnCount)]
      : fitted(data, classCount === 0 ? [undefined] : marginClasses(outputs), settings);
    // Near ½, the log-odds of a share are 4 · share − 2.
    return linearScorer({
      outputs,
      lines: classCount === 0 ? lines : lines.map((line) => rescaled(line, 4, -2)),
    });
  },
  restore: restoreLinear,
};
