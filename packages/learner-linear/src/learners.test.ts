import { argmax, matrixFromRows, parseOptions, rowOf, seededRandom, sum, vectorOf } from '@stylome/core';
import { describe, expect, it } from 'vitest';
import plugin from './index.js';

const learnerOf = (id) => plugin.learners.find((learner) => learner.id === id);

function fit(
  id,
  rows,
  targets,
  { classCount = 2, weights = rows.map(() => 1), matrix = matrixFromRows(rows), ...options } = {},
) {
  const data = {
    matrix,
    layout: { names: rows[0].map((_, column) => `pack:${column}`) },
    targets: Float64Array.from(targets),
    classCount,
    weights: Float64Array.from(weights),
    authors: Int32Array.from(rows.keys()),
    seed: 1,
  };
  return learnerOf(id).fit(data, parseOptions(learnerOf(id), options));
}

const scoresOf = (scorer, row) => scorer.score(rowOf(matrixFromRows([row]), 0));

describe.each([
  ['few columns on a large scale', 200, 5, 10],
  ['many columns with a large shared part', 150, 400, 0.1],
  ['too many columns to solve outright', 150, 600, 0.1],
])('on %s', (_, rowCount, columnCount, scale) => {
  const random = seededRandom(3);
  const rows = Array.from({ length: rowCount }, () =>
    Array.from({ length: columnCount }, () => Math.fround(scale * (3 + random()))),
  );
  const labels = rows.map((row) => Number(row[0] / scale + random() > 4.2));
  const weights = rows.map((_row, index) => (index % 2 ? 0.5 : 1.5));

  // At the optimum each weight is the sum over rows of its column times the pull of the row's loss.
  it.each([
    ['svm', 0.5, (margin) => 2 * Math.max(0, 1 - margin)],
    ['ridge', 0.5, (margin) => 1 - margin],
    ['logistic', 1, (margin) => 1 / (1 + Math.exp(margin))],
  ])('%s reaches its optimum', (id, unit, pullAt) => {
    const scorer = fit(id, rows, labels, { weights, tolerance: 1e-4 });
    const [{ weights: found }] = scorer.state().lines;
    const pulls = rows.map((row, index) => {
      const [first, second] = scoresOf(scorer, row);
      const sign = 2 * labels[index] - 1;
      return sign * weights[index] * pullAt(sign * unit * (second - first));
    });
    expect(Math.abs(sum(pulls)) / rowCount).toBeLessThan(0.01);
    for (const column of [0, 1, 2]) {
      const mean = sum(rows.map((row) => row[column])) / rowCount;
      expect(sum(rows.map((row, index) => (row[column] - mean) * pulls[index]))).toBeCloseTo(
        unit * found[column],
        1,
      );
    }
  });
});

it.each([
  ['every row', () => true],
  ['one row', (row) => row === 50],
])('finds the same weights with the entries of %s reversed', (_, isReversed) => {
  const random = seededRandom(2);
  const rows = Array.from({ length: 103 }, () => [10 * random(), 20 * random(), 30 * random()]);
  const labels = rows.map(([x, y]) => Number(x - y / 4 + 5 * random() > 5));
  const matrix = matrixFromRows(rows);
  for (const row of [...rows.keys()].filter(isReversed))
    for (const entries of [matrix.columns, matrix.values]) entries.subarray(3 * row, 3 * row + 3).reverse();
  const [plain, reversed] = [{}, { matrix }].map(
    (given) => fit('logistic', rows, labels, { ...given, tolerance: 1e-4 }).state().lines[0].weights,
  );
  expect([...reversed]).toEqual([...plain].map((weight) => expect.closeTo(weight, 3)));
});

it.each(['svm', 'ridge', 'averaged-regressions'])('%s predicts large numbers', (id) => {
  const rows = Array.from({ length: 200 }, (_, row) => [row / 10]);
  const scorer = fit(
    id,
    rows,
    rows.map(([x]) => 1900 + 3 * x),
    { classCount: 0 },
  );
  expect(scoresOf(scorer, [10])[0]).toBeCloseTo(1930, 0);
  expect(scoresOf(scorer, [15])[0] - 1930).toBeGreaterThan(12);
});

it('ridge gives the coefficients of a regression at its default tolerance, however alike the features are', () => {
  const random = seededRandom(4);
  const rows = Array.from({ length: 300 }, () => {
    const x = Math.fround(100 + random());
    return [x, Math.fround(x + random() / 100), x, 7];
  });
  const targets = rows.map(([x, y]) => 5 + 4 * x - 3 * y);
  const [{ weights, intercept }] = fit('ridge', rows, targets, { classCount: 0, penalty: 1e-9 }).state()
    .lines;
  const found = [weights[0] + weights[2], weights[1], weights[3], intercept];
  expect(found).toEqual([4, -3, 0, 5].map((value) => expect.closeTo(value, 2)));
});

it('places the boundary well under a very strong penalty', () => {
  const random = seededRandom(1);
  const labels = Array.from({ length: 1000 }, (_, row) => row % 2);
  const rows = labels.map((label) => [0.1 * (label + random()), random()]);
  const scorer = fit('svm', rows, labels, { cost: 0.001 });
  expect(rows.filter((row, index) => argmax(scoresOf(scorer, row)) === labels[index]).length).toBeGreaterThan(
    850,
  );
});

describe('averaged-regressions', () => {
  const labels = Array.from({ length: 40 }, (_, row) => row % 2);
  const share = (scorer, row) => scoresOf(scorer, row)[1] / 2 + 0.5;

  it('averages the significant features, without their outliers', () => {
    const rows = labels.map((label, row) => [row === 1 ? 12 : 2 * label, 5 - label, (row >> 1) % 2]);
    const scorer = fit('averaged-regressions', rows, labels);
    expect(share(scorer, [1, 4, 100])).toBeCloseTo((0.5 + 1) / 2, 5);
  });

  it('falls back on the strongest feature', () => {
    const rows = labels.map((label, row) => [(row >> 1) % 2, (row % 5) + label / 10]);
    expect([...fit('averaged-regressions', rows, labels).importances()].map(Math.sign)).toEqual([0, 1]);
  });

  it('uses given equations, and names one that it cannot find', () => {
    const rows = labels.map((label) => [label, label]);
    const equations = [
      { feature: 'pack:0', intercept: -0.5, slope: 2 },
      { feature: 'pack:1', intercept: 1.5, slope: -0.25 },
    ];
    expect(share(fit('averaged-regressions', rows, labels, { equations }), [0.5, 2])).toBeCloseTo(0.75, 6);
    const stray = [{ ...equations[0], feature: 'ttr' }];
    expect(() => fit('averaged-regressions', rows, labels, { equations: stray })).toThrow(/"ttr"/);
  });
});

describe('online-logistic', () => {
  const learner = learnerOf('online-logistic');
  const options = parseOptions(learner);
  // Each class favours its own ten words, among a hundred that all use.
  function textOf(label, random) {
    const counts = {};
    for (let word = 0; word < 60; word++) {
      const column = Math.floor(random() < 0.15 ? 10 * (label + random()) : 100 * random());
      counts[column] = (counts[column] ?? 0) + 1;
    }
    return vectorOf(counts);
  }
  function teach(scorer, labels, random = seededRandom(1)) {
    for (const label of labels) scorer.learn(textOf(label, random), label, 1);
    return scorer;
  }
  function recall(scorer, label) {
    const random = seededRandom(9);
    return (
      sum(Array.from({ length: 200 }, () => Number(argmax(scorer.score(textOf(label, random))) === label))) /
      200
    );
  }
  const run = (label, length) => Array.from({ length }, () => label);

  it.each([
    ['imbalanced', Array.from({ length: 1000 }, (_, row) => Number(row % 20 === 0))],
    ['in runs', [...run(1, 100), ...run(0, 100), ...run(1, 100), ...run(0, 1000)]],
    [
      'late',
      [
        ...Array.from({ length: 400 }, (_, row) => 3 * (row % 2)),
        ...Array.from({ length: 400 }, (_, row) => row % 4),
      ],
    ],
    ['for longer than its sums are kept', Array.from({ length: 70_000 }, (_, row) => Number(row % 50 === 0))],
  ])('recalls every class when they arrive %s', (_, labels) => {
    const scorer = teach(learner.start(options), labels);
    for (const label of new Set(labels)) expect(recall(scorer, label)).toBeGreaterThan(0.8);
  });

  it('goes on from a saved state with the same bits', () => {
    const unbroken = teach(learner.start(options), [1, 0, 0, 1]);
    const resumed = learner.restore(structuredClone(unbroken.state()), options);
    expect(teach(resumed, [2, 0, 1]).state()).toEqual(teach(unbroken, [2, 0, 1]).state());
  });
});
