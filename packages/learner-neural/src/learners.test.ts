import { argmax, matrixFromRows, parseOptions, rowOf, seededRandom, sum } from '@stylome/core';
import { describe, expect, it } from 'vitest';
import { mlp } from './mlp.js';
import { pnn } from './pnn.js';
import { holdOutAuthors } from './validation.js';

function fit(learner, rows, targets, { classCount = 2, weights = rows.map(() => 1), ...options } = {}) {
  const labelled = { targets: Float64Array.from(targets), authors: Int32Array.from(rows.keys()), classCount };
  const data = { ...labelled, matrix: matrixFromRows(rows), weights: Float64Array.from(weights), seed: 1 };
  const scorer = learner.fit(data, parseOptions(learner, options));
  return (row) => scorer.score(rowOf(matrixFromRows([row]), 0));
}

const random = seededRandom(1);
const [train, test] = [700, 200].map((length) =>
  Array.from({ length }, () => [2 * random() - 1, 2 * random() - 1]),
);

describe.each([mlp, pnn])('$id', (learner) => {
  it.each([
    ['an interaction', 2, ([x, y]) => Number(x * y > 0)],
    ['three classes of five', 5, ([x, y]) => (x < -0.3 ? 4 : y < 0 ? 0 : 2)],
  ])('learns %s', (_, classCount, rule) => {
    const scores = fit(learner, train, train.map(rule), { classCount });
    expect(test.filter((row) => argmax(scores(row)) === rule(row)).length).toBeGreaterThan(180);
  });

  it('predicts a curve far from 0', () => {
    const rule = ([x]) => 1950 + 10 * x * x;
    const scores = fit(learner, train, train.map(rule), { classCount: 0 });
    expect(sum(test.map((row) => Math.abs(scores(row)[0] - rule(row)))) / test.length).toBeLessThan(0.7);
  });

  it('follows the weights where rows are alike', () => {
    const labels = Array.from({ length: 300 }, (_, row) => Number(row % 3 === 0));
    const answer = (weights) =>
      argmax(
        fit(
          learner,
          labels.map(() => [1]),
          labels,
          { weights },
        )([1]),
      );
    expect([answer(), answer(labels.map((label) => (label ? 2.5 : 0.25)))]).toEqual([0, 1]);
  });
});

it('mlp learns the same from counts, most of them 0, on any scale', () => {
  const counts = train.map((row) => row.map((value) => Math.max(0, Math.round(4 * value))));
  const labels = counts.map(([x, y]) => Number(x > 0 !== y > 0));
  const moved = ([x, y]) => [8 * x - 100, y / 4 + 7];
  const [plain, scaled] = [counts, counts.map(moved)].map((rows) => fit(mlp, rows, labels, { units: 10 }));
  for (const [at, row] of counts.slice(0, 20).entries()) {
    expect(argmax(plain(row))).toBe(labels[at]);
    expect(scaled(moved(row))[1]).toBeCloseTo(plain(row)[1], 2);
  }
});

describe('pnn', () => {
  it("gives the log ratio of the classes' kernels", () => {
    const [first, second] = fit(pnn, [[0], [1]], [0, 1], { sigma: 1 })([0.6]);
    expect(second - first).toBeCloseTo((0.36 - 0.16) / 2, 4);
  });

  it('still finds the nearer class where every kernel rounds to 0', () => {
    const scores = fit(pnn, [[0], [1]], [0, 2], { classCount: 3 })([1000]);
    expect(scores.every(Number.isFinite)).toBe(true);
    expect(scores[2] > scores[0] && scores[0] > scores[1]).toBe(true);
  });
});

it("holds out whole authors, and never a class's only one", () => {
  const authors = Int32Array.from({ length: 103 }, (_, row) => (row < 100 ? row % 20 : 20));
  const targets = Float64Array.from(authors, (author) => (author === 20 ? 2 : author % 2));
  const { training, validation } = holdOutAuthors({ authors, targets, classCount: 3 }, 0.25, seededRandom(1));
  const held = new Set(validation.map((row) => authors[row]));
  expect([held.size, validation.length, training.length, held.has(20)]).toEqual([4, 20, 83, false]);
  expect(training.some((row) => held.has(authors[row]))).toBe(false);
});
