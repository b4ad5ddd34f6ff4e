import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createExtractor, foldWord, Registry } from '@stylome/core';
import plugin from './index.js';

await test('counts each function word in a text', async () => {
  const [{ functionWords, packs }] = plugin.languages;
  const extractor = await createExtractor({ features: [{ id: packs[0] }] }, new Registry([plugin]));
  const valueOf = (name, text) =>
    extractor.trace({ id: 'sample', text }).find((one) => one.name === name).value;
  assert.equal(valueOf('words', 'one two three'), 3);
  for (const word of Object.values(functionWords).flat()) {
    assert.ok(valueOf(`word:${foldWord(word)}`, word) > 0, `"${word}" is never counted`);
  }
});
