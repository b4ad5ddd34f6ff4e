import type { Plugin } from '@stylome/core';
import { averagedRegressions } from './averaged-regressions.js';
import { onlineLogistic } from './online-logistic.js';
import { logistic, ridge, svm } from './penalised.js';

const plugin: Plugin = {
  name: '@stylome/learner-linear',
  contract: 1,
  learners: [svm, logistic, ridge, averagedRegressions, onlineLogistic],
};

export default plugin;
