import { PARSED_TIME, range } from '@stylome/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { balancedRows, makeSplits } from './index.js';

/** From `[class, number of documents]` for each author. */
function datasetOf(writers, fields = {}) {
  const authors = Int32Array.from(writers.flatMap(([, size], author) => Array(size).fill(author)));
  return {
    authors,
    targets: Float64Array.from(authors, (author) => writers[author][0]),
    classCount: 3,
    ids: Array.from(authors.keys(), (row) => `row-${row}`),
    fields: new Map(Object.entries(fields)),
  };
}

const writers = fc.array(fc.tuple(fc.nat(2), fc.integer({ min: 1, max: 12 })), {
  minLength: 6,
  maxLength: 40,
});
const forAllCorpora = (check) =>
  fc.assert(fc.property(writers, fc.integer({ min: 2, max: 6 }), fc.nat(), check), { seed: 1, numRuns: 200 });
const ascending = (rows) => [...rows].sort((a, b) => a - b);
const singles = (count) => Array.from({ length: count }, (_, author) => [author % 2, 1]);

test.each(['author', 'random'])('%s folds test each row once, against all the others', async (split) => {
  await forAllCorpora((list, folds, seed) => {
    const dataset = datasetOf(list);
    const all = [...dataset.ids.keys()];
    const splits = makeSplits(dataset, { split, folds, seed });
    expect(splits.filter(({ test }) => test.length > 0)).toHaveLength(folds);
    expect(ascending(splits.flatMap(({ test }) => [...test]))).toEqual(all);
    for (const { train, test } of splits) expect(ascending([...train, ...test])).toEqual(all);
    expect(makeSplits(dataset, { split, folds, seed })).toEqual(splits);
  });
});

test('by default no author is on both sides, and each class is in as many folds as its authors allow', async () => {
  await forAllCorpora((list, folds, seed) => {
    const dataset = datasetOf(list);
    const splits = makeSplits(dataset, { folds, seed });
    for (const { train, test } of splits) {
      const tested = new Set(Array.from(test, (row) => dataset.authors[row]));
      expect(train.some((row) => tested.has(dataset.authors[row]))).toBe(false);
    }
    for (const label of [0, 1, 2]) {
      const holding = splits.filter(({ test }) => test.some((row) => dataset.targets[row] === label));
      expect(holding).toHaveLength(Math.min(folds, list.filter(([own]) => own === label).length));
    }
  });
});

test('balancing keeps whole authors, as many from each class as the smallest has', async () => {
  await forAllCorpora((list, _, seed) => {
    const dataset = datasetOf(list);
    const rows = balancedRows(dataset, range(dataset.ids.length), seed);
    const kept = Array.from(
      new Set(Array.from(rows, (row) => dataset.authors[row])),
      (author) => list[author],
    );
    const sizes = (some) =>
      [0, 1, 2].map((label) => some.filter(([own]) => own === label).length).filter(Boolean);
    expect(sizes(kept)).toEqual(sizes(list).map(() => Math.min(...sizes(list))));
    expect(rows).toHaveLength(kept.reduce((total, [, size]) => total + size, 0));
  });
});

test('another seed gives other folds', () => {
  const dataset = datasetOf(singles(30));
  expect(makeSplits(dataset, { seed: 2 })).not.toEqual(makeSplits(dataset, { seed: 1 }));
});

test('a time split tests on the latest documents, and keeps one moment on one side', () => {
  const dataset = datasetOf(singles(6), { [PARSED_TIME]: ['100', '9', '30', '8', '30', '7'] });
  const [{ train, test }] = makeSplits(dataset, { split: 'time', folds: 3 });
  expect([[...train], [...test]]).toEqual([
    [1, 3, 5],
    [0, 2, 4],
  ]);
});

test('given folds come in numeric order, whatever their letter case', () => {
  const splits = makeSplits(datasetOf(singles(4), { fold: ['f10', 'F2', 'f2', 'f1'] }), {
    foldsFrom: 'fold',
  });
  expect(splits.map(({ test }) => [...test])).toEqual([[3], [1, 2], [0]]);
});

test('a published split trains on its train part and tests on its test part, and on nothing else', () => {
  const dataset = datasetOf(singles(5), { part: ['Train', 'dev', 'test', 'train', 'TEST'] });
  expect(makeSplits(dataset, { foldsFrom: 'part' })).toEqual([
    { train: Int32Array.of(0, 3), test: Int32Array.of(2, 4) },
  ]);
});

test.each([
  [{}, '5 folds need 5 authors, and the corpus has 3. Use --folds 3 or fewer.'],
  [{ split: 'random' }, '5 folds need 5 documents, and the corpus has 3'],
  [{ split: 'time' }, '3 of 3 documents have no "time", such as row-0'],
  [{ foldsFrom: 'gaps' }, '1 of 3 documents have no "gaps", such as row-1'],
  [{ foldsFrom: 'same' }, '"same" has one value'],
])('%j is refused with the numbers', (protocol, message) => {
  const dataset = datasetOf(singles(3), { gaps: ['a', undefined, 'b'], same: ['a', 'a', 'a'] });
  expect(() => makeSplits(dataset, protocol)).toThrow(message);
});
