import type { Plugin } from '../contracts/plugin.js';
import { scale } from './scale.js';
import { tfidf } from './tfidf.js';

const plugin: Plugin = {
  name: '@stylome/core/transforms',
  contract: 1,
  transforms: [tfidf, scale],
};

export default plugin;
