import type { Plugin } from '@stylome/core';
import { onlineLogistic } from './online-logistic.js';
import { logistic, ridge, svm } from './penalised.js';

const plugin: Plugin = {
  name: '@stylome/learner-linear',
  contract: 1,
  learners: [svm, logistic, ridge, onlineLogistic],
};

export default plugin;
