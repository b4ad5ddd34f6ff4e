import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runExperiment } from '@stylome/node/experiment';
import { withRuntime } from '@stylome/presets';
import { inventRows, toDocuments } from '../../../scripts/invented-corpus.js';
import { project } from '../../cli/test/run.js';

export { inventRows, toCsv, toDocuments, toJsonLines } from '../../../scripts/invented-corpus.js';

export const WORDS = {
  features: ['word-counts'],
  learner: 'logistic',
  options: { vocabulary: { minAuthors: 1 } },
};
export const WINNOW = { features: ['word-counts'], learner: 'modified-balanced-winnow' };

export const noisy = (options = {}) =>
  toDocuments(inventRows('en', { noisy: true, sentences: 3, ...options }));

/** Invented texts that say nothing of gender, and end with a word that only their writer uses. */
export function signed(genre = 'letter', writers = 20) {
  return Array.from({ length: 6 * writers }, (_, index) => {
    const writer = index % writers;
    return {
      id: `${genre}-${index}`,
      author: `writer-${writer}`,
      text: `this is the ${genre} that I wrote ${'again '.repeat(Math.floor(index / writers))}sign${String.fromCharCode(97 + writer)}`,
      meta: { gender: writer % 2 ? 'male' : 'female' },
    };
  });
}

/** Runs one study on English documents in memory, with the pipeline `WORDS` unless others are given. */
export async function study(entry, documents, { plugins, ...experiment } = {}) {
  const corpora = Object.fromEntries(Object.keys(documents).map((name) => [name, { language: 'en' }]));
  const whole = { corpora, pipelines: { words: WORDS }, studies: [entry].flat(), ...experiment };
  const results = await withRuntime({ workers: 1, plugins }, (runtime) =>
    runExperiment(runtime, whole, { documents }),
  );
  return { ...results.studies[0], whole: results };
}

/** A folder with these files, in which `stylome-eval` runs. */
export function evaluator(files) {
  const folder = project(files, join(import.meta.dirname, '../bin/stylome-eval.js'));
  return { ...folder, read: (name) => readFileSync(folder.path(name), 'utf8') };
}

/** A plugin's source. Its learner takes the first feature's class, and never ends a fit when HANG lists its `step`. */
export const STEPPED_PLUGIN = `
import { z } from ${JSON.stringify(new URL('../../../packages/core/node_modules/zod/index.js', import.meta.url).href)};
const scorer = (classes) => ({
  score: ({ columns, start }) => (classes.get(columns[start]) === 1 ? [0, 1] : [1, 0]),
  state: () => null,
});
export default {
  name: 'stepped',
  contract: 1,
  learners: [{
    id: 'stepped',
    description: 'An invented learner',
    options: z.strictObject({ step: z.number().default(0) }),
    fit({ matrix, targets }, { step }) {
      if (process.env.HANG?.split(',').includes(String(step))) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
      return scorer(new Map(Array.from(targets, (target, row) => [matrix.columns[matrix.starts[row]], target])));
    },
    restore: () => scorer(new Map()),
  }],
};
`;

export const STEPPED_EXPERIMENT = `
corpora:
  letters: { path: letters.jsonl, language: en }
pipelines:
  stepped: { features: [word-counts], learner: stepped, threshold: learner }
  winnow: { features: [word-counts], learner: modified-balanced-winnow }
studies:
  - { study: tuning, pipelines: [stepped], grid: { stepped.step: [1, 2, 3, 4] }, nested: false }
  - { study: results, pipelines: [winnow], protocols: [{ split: author }, { split: stream }] }
`;
