import assert from 'node:assert/strict';
import { test } from 'node:test';
import { argmax, matrixFromRows, vectorOf } from '@stylome/core';
import plugin from './index.js';

await test('chooses the class with the nearest mean', () => {
  const data = {
    matrix: matrixFromRows([[0], [2], [9]]),
    targets: [0, 0, 1],
    weights: [1, 1, 1],
    classCount: 2,
  };
  const scorer = plugin.learners[0].fit(data);
  assert.equal(argmax(scorer.score(vectorOf({ 0: 4.9 }))), 0);
  assert.equal(argmax(scorer.score(vectorOf({ 0: 5.1 }))), 1);
});
