import type { ProvidedIds } from '@stylome/core';
import type { PluginSource } from '@stylome/node';

// The ids are listed here so that a job imports only the plugins that it uses. A test keeps the list true.
const CATALOGUE: Readonly<Record<string, ProvidedIds>> = {
  '@stylome/core/transforms': {
    transforms: [
      'tfidf',
      'scale',
      'select-correlation',
      'select-importance',
      'select-documents',
      'select-features',
    ],
  },
  '@stylome/corpus': {
    readers: ['xlsx', 'json', 'jsonl', 'conllu', 'tei', 'blog-xml', 'pan', 'mail', 'csv', 'text'],
  },
  '@stylome/features-counts': { packs: ['word-counts', 'word-ngrams', 'char-ngrams'] },
  '@stylome/features-style': { packs: ['style', 'lexicon', 'pos-ngrams', 'dependencies'] },
  '@stylome/lang-en': { languages: ['en'], packs: ['en/stylometric'] },
  '@stylome/lang-es': { languages: ['es'], packs: ['es/stylometric', 'es/gender-marks'] },
  '@stylome/lang-ru': {
    languages: ['ru'],
    packs: ['ru/morphology', 'ru/emotive', 'ru/syntax', 'ru/gender-marks'],
  },
  '@stylome/learner-winnow': { learners: ['winnow', 'balanced-winnow', 'modified-balanced-winnow'] },
  '@stylome/learner-linear': {
    learners: ['svm', 'logistic', 'ridge', 'averaged-regressions', 'online-logistic'],
  },
  '@stylome/learner-trees': { learners: ['random-forest', 'extra-trees', 'adaboost', 'gradient-boosting'] },
  '@stylome/learner-neural': { learners: ['pnn', 'mlp'] },
  '@stylome/presets/plugin': {
    presets: [
      'default',
      'stylometric',
      'deitrick-words',
      'deitrick-style',
      'litvinova-regression',
      'litvinova-relu',
    ],
  },
};

export function builtInSources(): PluginSource[] {
  return Object.entries(CATALOGUE).map(([name, provides]) => ({
    name,
    url: import.meta.resolve(name),
    provides,
  }));
}
