import { matrixFromRows } from '@stylome/core';
import { expect, it } from 'vitest';
import { correlationTable } from './correlations.js';

const VALUES = [
  [1, 3, 8, 7],
  [2, 1, 6, 7],
  [3, 4, 7, 7],
  [4, 1, 5, 7],
  [5, 5, 2, 7],
  [6, 9, 4, 7],
  [7, 2, 3, 7],
  [8, 6, 2, 7],
];

function dataset({
  classes = ['female', 'male'],
  targetOf = (author) => author >> 2,
  copies = 1,
  authorCount = 8,
  dense = true,
} = {}) {
  const authors = Int32Array.from({ length: authorCount * copies }, (_, row) => row % authorCount);
  return {
    matrix: matrixFromRows(Array.from(authors, (author) => VALUES[author])),
    layout: { packs: [{ id: 'pack', dense }], names: ['pack:a', 'pack:b', 'pack:c', 'pack:constant'] },
    targets: Float64Array.from(authors, targetOf),
    classCount: classes.length,
    classes,
    authors,
    authorNames: Array.from({ length: authorCount }, (_, author) => `invented ${author}`),
    label: 'label',
  };
}

it("agrees with SciPy's r, p and false discovery rate, and with Holm's steps", () => {
  const near = (figures) =>
    figures.map((figure) => (typeof figure === 'number' ? expect.closeTo(figure, 5) : figure));
  expect(correlationTable(dataset()).correlations.map(Object.values)).toEqual(
    [
      ['pack:c', 'male', -0.885422, 0.003445, 0.013779, 0.009318],
      ['pack:a', 'male', 0.872872, 0.004659, 0.013978, 0.009318],
      ['pack:b', 'male', 0.632082, 0.092679, 0.185358, 0.123572],
      ['pack:constant', 'male', 0.0, 1.0, 1.0, 1.0],
    ].map(near),
  );
});

it('grows no surer from more documents by the same authors', () => {
  const { units, documents, correlations } = correlationTable(dataset({ copies: 50 }));
  expect([units, documents]).toEqual([8, 400]);
  expect(correlations[0].p).toBeCloseTo(correlationTable(dataset()).correlations[0].p, 10);
});

it('tests each of three classes, or a number', () => {
  const three = correlationTable(dataset({ classes: ['x', 'y', 'z'], targetOf: (author) => author % 3 }));
  expect(
    three.correlations
      .filter(({ feature }) => feature === 'pack:a')
      .map((row) => row.class)
      .sort((a, b) => a.localeCompare(b)),
  ).toEqual(['x', 'y', 'z']);
  const [best] = correlationTable(dataset({ classes: [], targetOf: (author) => 1990 - author })).correlations;
  expect(best).toMatchObject({ feature: 'pack:a', class: null, r: expect.closeTo(-1, 10) });
});

it('refuses sparse packs, and too few authors', () => {
  expect(() => correlationTable(dataset({ dense: false }))).toThrow(/"pack".*--features/);
  expect(() => correlationTable(dataset({ authorCount: 2, targetOf: (author) => author }))).toThrow(/has 2/);
});
