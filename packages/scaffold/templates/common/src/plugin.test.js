import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkPlugin } from '@stylome/conformance';
import plugin from './index.js';

await test('passes the conformance checks', async () => {
  const results = await checkPlugin(plugin);
  assert.deepEqual(
    results.filter(({ status }) => status !== 'passed'),
    [],
  );
});
