import type { Plugin } from '../contracts/plugin.js';
import { scale } from './scale.js';
import { selectCorrelation } from './select-correlation.js';
import { selectDocuments } from './select-documents.js';
import { selectFeatures } from './select-features.js';
import { selectImportance } from './select-importance.js';
import { tfidf } from './tfidf.js';

const plugin: Plugin = {
  name: '@stylome/core/transforms',
  contract: 1,
  transforms: [tfidf, scale, selectCorrelation, selectImportance, selectDocuments, selectFeatures],
};

export default plugin;
