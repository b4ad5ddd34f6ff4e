import { type BatchLearner, centreAndSpread, outputsOf, type Random, seededRandom } from '@stylome/core';
import { z } from 'zod';
import { binsOf } from './bins.js';
import { restoreEnsemble } from './ensemble.js';
import { maxDepth, treeCount } from './options.js';
import { classSample, heaviestSlot, numericSample } from './samples.js';
import { TreeBuilder } from './tree-builder.js';

const options = z.strictObject({
  trees: treeCount(100),
  maxDepth: maxDepth(100),
  minSplit: z.int().min(2).default(2).describe('The fewest documents in a node that is split'),
  featureShare: z
    .number()
    .positive()
    .max(1)
    .optional()
    .describe(
      'The share of features that a node tries. Default: their square root; a third for a numeric label',
    ),
});

/**
 * Counts how often each row is drawn: on average, its weight. Weighing the drawn rows in place of this
 * would do little, as leaves end up pure. The draws are a Poisson process along the summed weights.
 */
function resample(weights: Float64Array, drawn: Float64Array, random: Random): void {
  let gap = random();
  for (let row = 0; row < weights.length; row++) {
    for (drawn[row] = 0; gap < weights[row]; drawn[row]++) gap -= Math.log(1 - random());
    gap -= weights[row];
  }
}

function forest(
  id: string,
  description: string,
  randomCuts: boolean,
): BatchLearner<z.output<typeof options>> {
  return {
    id,
    description,
    regresses: true,
    options,
    fit(data, { trees, featureShare, ...limits }) {
      const bins = binsOf(data.matrix, id);
      const outputs = outputsOf(data);
      const numeric = data.classCount === 0;
      const weights = data.weights.slice();
      const centre = numeric ? centreAndSpread(data.targets, weights)[0] : 0;
      const sample = numeric
        ? numericSample(
            data.targets.map((target) => target - centre),
            weights,
          )
        : classSample(data, outputs, weights);
      const featureCount = bins.features.columns.length;
      const usual = numeric ? featureCount / 3 : Math.floor(Math.sqrt(featureCount));
      const tries = Math.ceil(featureShare === undefined ? usual : featureShare * featureCount);
      const random = seededRandom(data.seed);
      const builder = new TreeBuilder(bins, sample, { ...limits, tries, randomCuts }, random);
      for (let tree = 0; tree < trees; tree++) {
        if (!randomCuts) resample(data.weights, weights, random);
        builder.grow((node, _start, _end, totals) => {
          const slot = heaviestSlot(totals);
          builder.setLeaf(node, slot, totals[slot + 1] / totals[0] / trees);
        });
      }
      const baselines = Array.from({ length: sample.slotCount }, () => centre);
      return builder.scorer(outputs, baselines, numeric ? 'margins' : 'shares');
    },
    restore: restoreEnsemble,
  };
}

export const randomForest = forest(
  'random-forest',
  'Trees on resampled documents, with the best cuts',
  false,
);
export const extraTrees = forest('extra-trees', 'Trees on all documents, with random cuts', true);
