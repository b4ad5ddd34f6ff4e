// The files are trained on invented text. Never make them again: they stand for models that users have saved.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { loadModel, predict, stream } from '@stylome/presets';
import { expect, test } from 'vitest';
import { invented, scratchFolder } from './helpers.js';

const saved = (name) => fileURLToPath(new URL(`saved-models/format-1/${name}`, import.meta.url));
const expected = JSON.parse(readFileSync(saved('predictions.json'), 'utf8'));
const near = (value) => (typeof value === 'number' ? expect.closeTo(value, 5) : value);

test.each(Object.keys(expected))('the format 1 model %s gives the predictions that it gave', async (name) => {
  const documents = expected[name].map(({ document }) => document);
  expect(await predict(await loadModel(saved(`${name}.model`)), documents)).toMatchObject(
    expected[name].map(({ label, probabilities }) => ({
      label: near(label),
      probabilities: Object.fromEntries(
        Object.entries(probabilities).map(([key, value]) => [key, near(value)]),
      ),
    })),
  );
});

test.each(['checkpoint-default', 'checkpoint-winnow'])(
  'the format 1 file %s is resumed where it stopped',
  async (name) => {
    const checkpoint = scratchFolder({ copy: readFileSync(saved(`${name}.model`)) })('copy');
    const learned = invented({ writers: 8, noisy: true, sentences: 3 });
    const report = await stream([...learned, ...invented({ writers: 2, seed: 3 })], {
      checkpoint,
      workers: 1,
    });
    expect(report).toMatchObject({ skipped: 40, documents: 50 });
  },
);
