import { type BatchLearner, sum, type TrainingSet } from '@stylome/core';
import { z } from 'zod';
import { solveDirect, suitsDirect } from './direct.js';
import { type Convergence, fitLines, iterating } from './fit-lines.js';
import { restoreLinear } from './linear-scorer.js';
import { BandLoss, LogisticLoss } from './losses.js';

const strength = z.number().min(1e-9).max(1e9).default(1);
const cost = strength.describe('C, the weight of the errors against the penalty: lower is smoother');
const convergence = {
  tolerance: z
    .number()
    .positive()
    .default(0.05)
    .describe('Stop when a pass finds the scores about this near the optimum; the margin is 1'),
  maxEpochs: z.int().min(1).default(300).describe('The most passes over the training data'),
};

function tube(targets: Float64Array, radius: number): BandLoss {
  return new BandLoss(
    targets.map((target) => target - radius),
    targets.map((target) => target + radius),
  );
}

function squaredHinge(signs: Float64Array): BandLoss {
  return new BandLoss(
    signs.map((sign) => (sign > 0 ? 1 : -Infinity)),
    signs.map((sign) => (sign > 0 ? Infinity : -1)),
  );
}

const FEWEST_FEATURES = 50;

/** Many short documents are noisier than a few long ones, and need a stronger penalty. */
function costFor({ matrix, layout }: TrainingSet): number {
  const sparseEntries = (sum(matrix.ends) - sum(matrix.starts)) / matrix.rowCount - layout.names.length;
  return Math.min(2, 0.3 * Math.sqrt(Math.max(FEWEST_FEATURES, sparseEntries) / matrix.rowCount));
}

// Each cost is converted so that `cost` and `penalty` mean what C and alpha do in the literature.

export const svm: BatchLearner<Convergence & { cost: number | 'auto'; epsilon: number }> = {
  id: 'svm',
  description: 'Linear support vector machine with the squared hinge loss',
  regresses: true,
  options: z.strictObject({
    cost: z
      .union([strength, z.literal('auto')])
      .default(1)
      .describe(`${cost.description}. auto sets it from the documents' number and length`),
    epsilon: z
      .number()
      .min(0)
      .default(0.1)
      .describe('For a numeric label: errors below this many standard deviations cost nothing'),
    ...convergence,
  }),
  fit(data, options) {
    const chosen = options.cost === 'auto' ? costFor(data) : options.cost;
    const lossFor = (targets: Float64Array): BandLoss =>
      data.classCount === 0 ? tube(targets, options.epsilon) : squaredHinge(targets);
    return fitLines(data, iterating(data, 2 * chosen, options, lossFor));
  },
  restore: restoreLinear,
};

export const logistic: BatchLearner<Convergence & { cost: number }> = {
  id: 'logistic',
  description: 'Logistic regression with an L2 penalty',
  options: z.strictObject({ cost, ...convergence }),
  fit: (data, options) =>
    fitLines(
      data,
      iterating(data, options.cost / 4, options, (signs) => new LogisticLoss(signs)),
    ),
  restore: restoreLinear,
};

export const ridge: BatchLearner<Convergence & { penalty: number }> = {
  id: 'ridge',
  description: 'Least squares with an L2 penalty: one multiple regression on all features',
  regresses: true,
  options: z.strictObject({
    penalty: strength.describe('Alpha, the weight of the penalty against the errors: higher is smoother'),
    ...convergence,
  }),
  fit: (data, options) =>
    fitLines(
      data,
      suitsDirect(data)
        ? (targets) => solveDirect(data, [...targets], options.penalty)
        : iterating(data, 1 / options.penalty, options, (targets) => tube(targets, 0)),
    ),
  restore: restoreLinear,
};
