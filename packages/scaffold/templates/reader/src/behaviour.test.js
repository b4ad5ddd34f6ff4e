import assert from 'node:assert/strict';
import { test } from 'node:test';
import plugin from './index.js';

async function read(text) {
  const file = { path: 'one', location: 'one', text: () => Promise.resolve(text) };
  const documents = [];
  for await (const batch of plugin.readers[0].read([file])) documents.push(...batch.documents);
  return documents;
}

await test('reads the author, the label and the text', async () => {
  assert.deepEqual(await read('\na1|female|Yes | no\n'), [
    { id: 'one:2', text: 'Yes | no', author: 'a1', meta: { gender: 'female' } },
  ]);
});

await test('names the line that it cannot read', async () => {
  await assert.rejects(read('a1|female|Fine.\nno bars'), /line 2/);
});
