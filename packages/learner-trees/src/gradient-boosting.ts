import {
  type BatchLearner,
  centreAndSpread,
  marginClasses,
  outputsOf,
  seededRandom,
  softmax,
} from '@stylome/core';
import { z } from 'zod';
import { binsOf } from './bins.js';
import { restoreEnsemble } from './ensemble.js';
import { maxDepth, rate, treeCount } from './options.js';
import { numericSample } from './samples.js';
import { boostingShape, TreeBuilder } from './tree-builder.js';

/** Bounds Newton's step in a leaf whose rows are all predicted with near certainty. */
const MIN_CURVATURE = 0.01;

const options = z.strictObject({ trees: treeCount(100), maxDepth: maxDepth(3), rate: rate(0.1) });

/** For each margin, each row's probability of that class. */
function probabilities(margins: readonly Float64Array[]): Float64Array[] {
  if (margins.length === 1) return [margins[0].map((margin) => 1 / (1 + Math.exp(-margin)))];
  const result = margins.map((scores) => new Float64Array(scores.length));
  for (let row = 0; row < margins[0].length; row++)
    for (const [index, share] of softmax(margins.map((scores) => scores[row])).entries())
      result[index][row] = share;
  return result;
}

function priorMargin(share: number, marginCount: number): number {
  return Math.log(marginCount === 1 && share < 1 ? share / (1 - share) : share);
}

/** Friedman (2001), algorithms 2, 5 and 6: trees on the residuals, with a Newton step in each leaf. */
export const gradientBoosting: BatchLearner<z.output<typeof options>> = {
  id: 'gradient-boosting',
  description: 'Small trees, each fitted to the errors that earlier ones left',
  regresses: true,
  options,
  fit(data, settings) {
    const { weights } = data;
    const outputs = outputsOf(data);
    const numeric = data.classCount === 0;
    const goals = numeric
      ? [data.targets]
      : marginClasses(outputs).map((label) => data.targets.map((target) => Number(target === label)));
    const means = goals.map((goal) => centreAndSpread(goal, weights)[0]);
    const baselines = numeric ? means : means.map((share) => priorMargin(share, goals.length));
    const margins = baselines.map((baseline) => new Float64Array(weights.length).fill(baseline));
    const step = settings.rate * (goals.length > 1 ? 1 - 1 / goals.length : 1);
    const residuals = new Float64Array(weights.length);
    const sample = numericSample(residuals, weights);
    const bins = binsOf(data.matrix, 'gradient-boosting');
    const builder = new TreeBuilder(bins, sample, boostingShape(settings.maxDepth), seededRandom(data.seed));
    const { rows } = builder;
    for (let round = 0; round < settings.trees; round++) {
      for (const [index, predicted] of (numeric ? margins : probabilities(margins)).entries()) {
        for (let row = 0; row < residuals.length; row++) residuals[row] = goals[index][row] - predicted[row];
        builder.grow((node, start, end, [weight, pull]) => {
          let curvature = 0;
          for (let at = start; at < end; at++) {
            const row = rows[at];
            curvature += weights[row] * (numeric ? 1 : predicted[row] * (1 - predicted[row]));
          }
          const value = (step * pull) / Math.max(curvature, MIN_CURVATURE * weight);
          builder.setLeaf(node, index, value);
          for (let at = start; at < end; at++) margins[index][rows[at]] += value;
        });
      }
    }
    return builder.scorer(outputs, baselines, 'margins');
  },
  restore: restoreEnsemble,
};
