import { seededRandom } from '@stylome/core';
import { expect, test } from 'vitest';
import { differenceOf } from './scores.js';

test('with six authors, equal pipelines seldom differ clearly, and p agrees with the interval', () => {
  const random = seededRandom(1);
  const result = () => ({ units: Array.from({ length: 6 }, () => [1, random() + random(), 1]) });
  const differences = Array.from({ length: 300 }, (_, seed) =>
    differenceOf(result(), result(), 'meanAbsoluteError', seed),
  );
  const isClear = ({ interval: [low, high] }) => low > 0 || high < 0;
  expect(differences.filter(isClear).length / 300).toBeLessThan(0.085);
  expect(differences.filter((one) => (isClear(one) ? one.p > 0.065 : one.p < 0.04))).toEqual([]);
});
