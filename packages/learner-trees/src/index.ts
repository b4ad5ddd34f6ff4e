import type { Plugin } from '@stylome/core';
import { adaboost } from './adaboost.js';
import { extraTrees, randomForest } from './forests.js';
import { gradientBoosting } from './gradient-boosting.js';

const plugin: Plugin = {
  name: '@stylome/learner-trees',
  contract: 1,
  learners: [randomForest, extraTrees, adaboost, gradientBoosting],
};

export default plugin;
