import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { measureRichness } from './index.js';

test('each formula gives the value worked out on paper', () => {
  // N = 7, V = 4, V₁ = 2, V₂ = 1, V₃ = 1. The five windows of three hold 2, 3, 2, 3 and 3 types.
  const expected = {
    types: 4,
    once: 2,
    twice: 1,
    ttr: 0.571429,
    mattr: 0.866667,
    yule: 1632.653061, // 10⁴(2 + 4 + 9 − 7)/49
    simpson: 0.190476, // (2 + 6)/42
    sichel: 0.25,
    honore: 389.18203, // 100·ln 7/0.5
    entropy: 1.277034, // (2 ln 7 + 2 ln 3.5 + 3 ln(7/3))/7
  };
  const richness = measureRichness([5, 9, 5, 0, 5, 9, 4000], 7, 3);
  for (const [name, value] of Object.entries(expected)) expect(richness[name], name).toBeCloseTo(value, 5);
});

test('tiny texts give finite values', () => {
  expect(Object.values(measureRichness([]))).toEqual(Array(10).fill(0));
  expect(measureRichness([1])).toMatchObject({ ttr: 1, mattr: 1, simpson: 0, honore: 0, entropy: 0 });
  expect(measureRichness([1, 2]).honore).toBeCloseTo(138.629436, 5);
});

test('MATTR is the mean over the windows, whatever was measured before', async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(6), { minLength: 4, maxLength: 40 }), (ids) => {
      const windows = ids.slice(3).map((_, at) => new Set(ids.slice(at, at + 4)).size / 4);
      const { mattr, types } = measureRichness(ids, ids.length, 4);
      expect(mattr).toBeCloseTo(windows.reduce((a, b) => a + b) / windows.length, 12);
      expect(types).toBe(new Set(ids).size);
    }),
    { seed: 1 },
  );
});
