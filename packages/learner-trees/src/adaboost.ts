import { type BatchLearner, outputsOf, seededRandom, sum } from '@stylome/core';
import { z } from 'zod';
import { binsOf } from './bins.js';
import { restoreEnsemble } from './ensemble.js';
import { maxDepth, rate, treeCount } from './options.js';
import { classSample, heaviestSlot } from './samples.js';
import { boostingShape, TreeBuilder } from './tree-builder.js';

/** A tree with no errors gets the say of one with this share of errors. */
const MIN_ERROR = 1e-6;

const options = z.strictObject({ trees: treeCount(50), maxDepth: maxDepth(1), rate: rate(1) });

/** SAMME (Zhu, Zou, Rosset and Hastie 2009), which is AdaBoost when there are two classes. */
export const adaboost: BatchLearner<z.output<typeof options>> = {
  id: 'adaboost',
  description: 'Small trees, each fitted with more weight on the documents that earlier ones got wrong',
  options,
  fit(data, settings) {
    const outputs = outputsOf(data);
    const { classes } = outputs;
    const binary = classes.length === 2;
    const weights = data.weights.slice();
    const sample = classSample(data, outputs, weights);
    const bins = binsOf(data.matrix, 'adaboost');
    const builder = new TreeBuilder(bins, sample, boostingShape(settings.maxDepth), seededRandom(data.seed));
    const { gains } = builder;
    const importances = new Float64Array(gains.length);
    const wrong = new Uint8Array(weights.length);
    for (let tree = 0; tree < settings.trees; tree++) {
      const votes = new Map<number, number>();
      builder.grow((node, start, end, totals) => {
        const vote = binary ? Number(2 * totals[1] > totals[0]) : heaviestSlot(totals);
        votes.set(node, vote);
        for (const row of builder.rows.subarray(start, end))
          wrong[row] = Number(data.targets[row] !== classes[vote]);
      });
      const error = Math.max(MIN_ERROR, sum(weights.filter((_, row) => wrong[row])) / sum(weights));
      const say = settings.rate * Math.log(Math.max(1, ((classes.length - 1) * (1 - error)) / error));
      for (const [node, vote] of votes)
        builder.setLeaf(node, binary ? 0 : vote, binary && vote === 0 ? -say : say);
      // A tree counts toward the importances as much as it counts in the vote.
      const factor = say / (sum(gains) || 1);
      for (let feature = 0; feature < gains.length; feature++)
        importances[feature] += factor * gains[feature];
      gains.fill(0);
      if (say === 0 || error === MIN_ERROR) break;
      const boost = Math.exp(say);
      const shrink = 1 / (1 - error + error * boost);
      for (let row = 0; row < weights.length; row++) weights[row] *= wrong[row] ? boost * shrink : shrink;
    }
    gains.set(importances);
    return builder.scorer(
      outputs,
      Array.from({ length: sample.slotCount }, () => 0),
      'margins',
    );
  },
  restore: restoreEnsemble,
};
