import {
  argmax,
  matrixFromRows,
  parseOptions,
  range,
  rowOf,
  seededRandom,
  sum,
  vectorOf,
} from '@stylome/core';
import { describe, expect, it } from 'vitest';
import plugin from './index.js';

function points(count, seed) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => Array.from({ length: 4 }, () => 2 * random() - 1));
}

describe.each(plugin.learners)('$id', (learner) => {
  function fit(matrix, targets, classCount, weights = targets.map(() => 1)) {
    const data = {
      matrix,
      classCount,
      seed: 1,
      targets: Float64Array.from(targets),
      weights: Float64Array.from(weights),
    };
    return learner.fit(data, parseOptions(learner, learner.id === 'adaboost' ? { maxDepth: 3 } : {}));
  }
  const train = points(600, 1);
  const test = points(200, 2);
  const fitTo = (rule, classCount) => fit(matrixFromRows(train), train.map(rule), classCount);
  const scoresOf = (scorer) => test.map((row) => scorer.score(rowOf(matrixFromRows([row]), 0)));

  it.each([
    ['an interaction', 2, ([x, y]) => Number(x > 0.2 !== y > -0.2)],
    ['three classes of five', 5, ([x, y]) => (x < -0.3 ? 4 : y < 0 ? 0 : 2)],
  ])('learns %s, and ranks its features first', (_, classCount, rule) => {
    const scorer = fitTo(rule, classCount);
    const right = scoresOf(scorer).filter((scores, row) => argmax(scores) === rule(test[row]));
    expect(right.length).toBeGreaterThan(180);
    const [x, y, ...noise] = scorer.importances();
    expect(Math.min(x, y)).toBeGreaterThan(Math.max(...noise));
  });

  if (learner.regresses) {
    it('predicts a curve far from 0', () => {
      const rule = ([x]) => 1e6 + 10 * x * x;
      const errors = scoresOf(fitTo(rule, 0)).map(([score], row) => Math.abs(score - rule(test[row])));
      expect(sum(errors) / errors.length).toBeLessThan(1);
    });
  }

  it('follows the weights where rows are alike', () => {
    const labels = Array.from({ length: 90 }, (_, row) => Number(row % 3 === 0));
    const answer = (weights) =>
      argmax(fit(matrixFromRows(labels.map(() => [1])), labels, 2, weights).score(vectorOf({ 0: 1 })));
    expect([answer(), answer(labels.map((label) => (label ? 2.5 : 0.25)))]).toEqual([0, 1]);
  });

  const oneEntryEach = (columns, columnCount) => ({
    rowCount: columns.length,
    columnCount,
    starts: range(columns.length),
    ends: range(columns.length + 1).subarray(1),
    columns,
    values: new Float32Array(columns.length).fill(-1),
  });

  it('reads a missing entry as 0, and passes over empty columns', () => {
    const labels = Array.from({ length: 20 }, (_, row) => row % 2);
    const scorer = fit(
      oneEntryEach(
        Int32Array.from(labels, (label) => 7 + label * 900_000),
        1e6,
      ),
      labels,
      2,
    );
    expect([7, 900_007].map((column) => argmax(scorer.score(vectorOf({ [column]: -1 }))))).toEqual([0, 1]);
  });

  it('refuses a wide matrix, and names the fix', () => {
    const columns = range(20_000);
    expect(() =>
      fit(
        oneEntryEach(columns, 20_000),
        columns.map((row) => row % 2),
        2,
      ),
    ).toThrow(/at most 6710 features.*select-correlation/);
  });
});
