import { argmax } from '@stylome/core';
import { expect, test } from 'vitest';
import { marginCautions } from '../evaluate.js';
import { beatsChance, figuresOf } from '../index.js';

const near = (value) => expect.closeTo(value, 9);

function figures(classes, outcomes) {
  const documents = outcomes.map((outcome, row) => ({ row, author: row, answered: true, ...outcome }));
  return figuresOf({ classes }, { documents, authors: documents }, 1);
}

const outcome = (truth, probabilities, more = {}) => ({
  truth,
  probabilities,
  predicted: argmax(probabilities),
  ...more,
});
const binary = (truth, first, more?) => outcome(truth, [first, 1 - first], more);

test('two classes, worked by hand', () => {
  const { document } = figures(
    ['a', 'b'],
    [
      binary(0, 0.95),
      binary(0, 0.75),
      binary(0, 0.75),
      binary(0, 0.35, { answered: false }),
      binary(1, 0.75),
      binary(1, 0.15),
    ],
  );
  expect(document).toMatchObject({
    count: 6,
    confusion: [
      [3, 1],
      [1, 1],
    ],
    accuracy: near(4 / 6),
    balancedAccuracy: near((3 / 4 + 1 / 2) / 2),
    macroF1: near((6 / 8 + 2 / 4) / 2),
    // Of eight pairs, five are in order and two are tied.
    auc: near(6 / 8),
    // The bins at 0.65, 0.75, 0.85 and 0.95 have 0 of 1, 2 of 3, 1 of 1 and 1 of 1 right.
    calibrationError: near((0.65 + 3 * (0.75 - 2 / 3) + 0.15 + 0.05) / 6),
    coverage: near(5 / 6),
    accuracyWhenAnswering: near(4 / 5),
    baselines: { majority: near(4 / 6), previousLabel: near(4 / 6) },
    classes: [
      { label: 'a', support: 4, precision: 3 / 4, sensitivity: 3 / 4, specificity: 1 / 2, f1: 3 / 4 },
      { label: 'b', support: 2, precision: 1 / 2, sensitivity: 1 / 2, specificity: 3 / 4, f1: 1 / 2 },
    ],
  });
  expect(document.accuracyByCoverage).toContainEqual({
    minConfidence: 0.8,
    coverage: near(2 / 6),
    accuracy: 1,
  });
});

test('a class that is missing from the test set stays in the table, and predicting it is an error', () => {
  const { document } = figures(
    ['a', 'b', 'c'],
    [outcome(0, [0.8, 0.1, 0.1]), outcome(0, [0.1, 0.3, 0.6]), outcome(1, [0.2, 0.7, 0.1])],
  );
  expect(document).toMatchObject({
    confusion: [
      [1, 0, 1],
      [0, 1, 0],
      [0, 0, 0],
    ],
    balancedAccuracy: near((1 / 2 + 1) / 2),
    macroF1: near((2 / 3 + 1 + 0) / 3),
    auc: near((1 / 2 + 1) / 2),
  });
  expect(document.classes[2]).toMatchObject({ support: 0, precision: 0, sensitivity: null });
});

test('a class whose only author is not drawn does not pull down the interval of F1', () => {
  const labels = Array.from({ length: 30 }, (_, label) => `class ${label}`);
  // Each author has a class, and gets nine documents of ten right.
  const outcomes = labels.flatMap((_, truth) =>
    Array.from({ length: 10 }, (_document, at) => ({
      ...outcome(
        truth,
        labels.map((_label, label) => Number(label === (at === 0 ? (truth + 1) % 30 : truth))),
      ),
      author: truth,
    })),
  );
  const { macroF1, intervals } = figures(labels, outcomes).document;
  expect(macroF1).toEqual(near(0.9));
  expect(intervals.macroF1).toEqual([expect.closeTo(0.89, 1), expect.closeTo(0.93, 1)]);
});

test('AUC is null when only one class is tested', () => {
  expect(figures(['a', 'b'], [binary(0, 0.9), binary(0, 0.2)]).document.auc).toBeNull();
});

test('a perfect score, or a wholly wrong one, leaves the doubt that so few authors must', () => {
  const intervals = (first, second, right) =>
    figures(['a', 'b'], [...Array(first).fill(binary(0, right)), ...Array(second).fill(binary(1, 1 - right))])
      .document.intervals;
  // Wilson's interval for 20 of 20 starts at 0.839.
  expect(intervals(10, 10, 0.9).balancedAccuracy).toEqual([expect.closeTo(0.839, 3), 1]);
  expect(intervals(10, 10, 0.1).accuracy).toEqual([0, expect.closeTo(0.161, 3)]);
  const uneven = intervals(98, 2, 0.9);
  expect(uneven.accuracy[0]).toBeGreaterThan(0.96);
  expect(uneven.balancedAccuracy[0]).toBeLessThan(0.7);
});

test('intervals come from authors, not documents', () => {
  // 60% of authors are always right and the rest always wrong, so accuracy is binomial in the authors.
  const byAuthors = (count) =>
    figures(
      ['a', 'b'],
      Array.from({ length: 1000 }, (_, row) => {
        const author = row % count;
        return binary(author % 2, author % 10 < 6 === (author % 2 === 0) ? 0.9 : 0.1, { author });
      }),
    );
  for (const count of [50, 1000]) {
    const [low, high] = byAuthors(count).document.intervals.accuracy;
    const expected = 2 * 1.96 * Math.sqrt((0.6 * 0.4) / count);
    expect(Math.abs((high - low) / expected - 1)).toBeLessThan(0.15);
  }
  expect([beatsChance(byAuthors(50)), beatsChance(byAuthors(1000))]).toEqual([false, true]);
});

test('numbers, worked by hand, also far from zero', () => {
  const year = 1e9;
  const pairs = [
    [1, 2],
    [2, 1],
    [3, 4],
    [6, 5],
  ];
  const outcomes = pairs.map(([truth, predicted]) => ({
    truth: year + truth,
    predicted: year + predicted,
    trainingMean: year + 3,
  }));
  expect(figures([], outcomes)).toMatchObject({
    task: 'regress',
    document: {
      meanAbsoluteError: 1,
      r: near(10 / Math.sqrt(14 * 10)),
      gainOverMean: 0.5,
      baselines: { mean: 1.5 },
    },
  });
});

test("a few authors get an interval as wide as Student's", () => {
  const hits = [35, 45, 50, 55, 60, 60, 65, 70, 75, 85];
  const outcomes = hits.flatMap((right, author) =>
    Array.from({ length: 100 }, (_, at) => binary(0, at < right ? 0.9 : 0.1, { author })),
  );
  const [low, high] = figures(['a', 'b'], outcomes).document.intervals.accuracy;
  // t(9) × s / √10 on each side is 0.106, and plain percentiles give 0.087.
  expect(Math.abs((high - low) / 2 - 0.106)).toBeLessThan(0.009);
});

test('a number that beats its mean only narrowly gets the caution too', () => {
  const gaining = (low) => ({
    task: 'regress',
    document: { gainOverMean: 0.2, intervals: { gainOverMean: [low, 0.4] } },
  });
  expect([0.02, 0.1].map((low) => marginCautions(gaining(low), 5).length)).toEqual([1, 0]);
});
