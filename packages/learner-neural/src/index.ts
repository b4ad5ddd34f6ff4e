import type { Plugin } from '@stylome/core';
import { mlp } from './mlp.js';
import { pnn } from './pnn.js';

const plugin: Plugin = {
  name: '@stylome/learner-neural',
  contract: 1,
  learners: [pnn, mlp],
};

export default plugin;
