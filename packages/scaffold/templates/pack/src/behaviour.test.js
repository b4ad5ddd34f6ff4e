import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createExtractor, Registry } from '@stylome/core';
import plugin from './index.js';

await test('counts word endings', async () => {
  const extractor = await createExtractor({ features: [{ id: '__ID__' }] }, new Registry([plugin]));
  const features = extractor.trace({ id: 'sample', text: 'Walked, talked and sang.' });
  assert.deepEqual(Object.fromEntries(features.map(({ name, value }) => [name, value])), {
    '-ed': 2,
    '-nd': 1,
    '-ng': 1,
  });
});
