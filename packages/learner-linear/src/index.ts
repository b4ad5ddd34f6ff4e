import type { Plugin } from '@stylome/core';
import { logistic, ridge, svm } from './penalised.js';

const plugin: Plugin = {
  name: '@stylome/learner-linear',
  contract: 1,
  learners: [svm, logistic, ridge],
};

export default plugin;
