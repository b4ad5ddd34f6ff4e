import { createExtractor, extractBatch, Registry, resolvePipeline } from '@stylome/core';
import { expect, test } from 'vitest';
import { DatasetBuilder, evaluateDataset, fitsAtOnce, localSplitRunner } from './index.js';

const LOST = { score: () => [NaN, NaN] };
const registry = new Registry([
  {
    name: 'stylome-test',
    contract: 1,
    packs: [
      {
        id: 'length',
        description: '',
        version: 1,
        load: () => ({ extract: ({ text }, sink) => sink.addNamed('length', text.length) }),
      },
    ],
    learners: [{ id: 'lost', description: '', fit: () => LOST, restore: () => LOST }],
  },
]);
const request = { features: ['length'], transforms: [], learner: 'lost' };
const spec = await resolvePipeline(request, { streaming: false }, registry);
const extractor = await createExtractor(spec, registry);
const documents = Array.from({ length: 20 }, (_, at) => ({
  id: `${at}`,
  author: `${at}`,
  text: 'a '.repeat(at + 1),
  meta: { gender: at % 2 ? 'female' : 'male' },
}));

function build({ memoryBytes = Infinity, claimedValues = [20] } = {}) {
  const builder = new DatasetBuilder(extractor.packs, { label: 'gender', memoryBytes });
  const batch = extractBatch(extractor, { documents }, builder.request);
  for (const length of claimedValues) {
    // Memory that is never written costs nothing.
    const values = new Float32Array(length);
    values.set(batch.rows.values);
    builder.add({ ...batch, rows: { ...batch.rows, values } });
  }
  return builder.finish();
}

test('the largest matrix reaches a worker whole', () => {
  const { values } = structuredClone(build({ claimedValues: [1e8, 2e8] }).matrix);
  expect([values[0], values[39]]).toEqual([2, 40]);
});

test('a corpus is refused once it and a fit would outgrow the memory', () => {
  expect(build({ memoryBytes: 320 }).matrix.rowCount).toBe(20);
  expect(() => build({ memoryBytes: 319 })).toThrow(/more than the 19 feature values.*Use fewer documents/);
});

test('as many fits run at once as the memory holds, and never none', () => {
  const job = { examples: build(), train: new Int32Array(10) };
  expect([0, 320, 399, 400].map((bytes) => fitsAtOnce(job, bytes))).toEqual([1, 2, 2, 3]);
});

test('scores that are not numbers give an error, and no figures', async () => {
  await expect(evaluateDataset(build(), spec, { run: localSplitRunner(registry) })).rejects.toThrow(
    '"lost" gave a score that is not a number',
  );
});

test.each([
  [0, true, 0],
  [4, true, 1],
  [8, false, 0],
])(
  'with %i of 20 authors wrong, beating chance is %s, with %i cautions of a narrow margin',
  async (wrong, beats, cautions) => {
    const dataset = build();
    const run = async ({ test: rows }) =>
      Array.from(rows, (row: number) => ((dataset.targets[row] === 0) === row >= wrong ? [1, -1] : [-1, 1]));
    const { evaluation } = await evaluateDataset(dataset, spec, { run });
    expect(evaluation.beatsChance).toBe(beats);
    expect(evaluation.cautions.filter((one) => one.includes('only narrowly'))).toHaveLength(cautions);
  },
);
