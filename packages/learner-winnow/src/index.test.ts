import { argmax, decodeState, encodeState, parseOptions, seededRandom, sum, vectorOf } from '@stylome/core';
import { describe, expect, test } from 'vitest';
import plugin from './index.js';

const MODIFIED = 'modified-balanced-winnow';
const IDS = ['winnow', 'balanced-winnow', MODIFIED];
const learnerOf = (id) => plugin.learners.find((learner) => learner.id === id);
const start = (id, options = {}) => learnerOf(id).start(parseOptions(learnerOf(id), options));

/** Each class favours a column of its own, among three shared ones. */
function examples(count, classCount, seed = 1) {
  const random = seededRandom(seed);
  const upTo = (limit) => Math.floor(random() * limit);
  return Array.from({ length: count }, () => {
    const label = upTo(classCount);
    return { label, vector: vectorOf({ 0: 1 + upTo(3), 1: 1 + upTo(3), 2: 1 + upTo(3), [3 + label]: 3 }) };
  });
}

function learnAll(scorer, list) {
  for (const { vector, label } of list) scorer.learn(vector, label, 1);
  return scorer;
}

// The first class is the positive one.
test('Modified Balanced Winnow follows the worked example', () => {
  const [a, b, c, z] = [0, 1, 2, 3];
  const scorer = start(MODIFIED);
  const pairs = () => [...scorer.state().machines[0].weights];
  expect(scorer.score(vectorOf({ [a]: 2, [b]: 1 }))[0]).toBe(0);
  scorer.learn(vectorOf({ [a]: 2, [b]: 1 }), 0, 1);
  // The bias's u and v come first.
  expect(pairs()).toEqual([3.75, 0.375, 4.5, 0.25, 3.75, 0.375]);
  scorer.learn(vectorOf({ [b]: 1, [c]: 2 }), 1, 1);
  expect(pairs()).toEqual([1.40625, 0.703125, 4.5, 0.25, 1.40625, 0.703125, 0.5, 2.25]);
  expect(scorer.score(vectorOf({ [a]: 1, [z]: 5 }))).toEqual([1.4765625, -1.4765625]);
});

test.each([
  // The second example scores 1.1875 once c has its first weights, and is right by more than a lower margin.
  [1.18, false],
  [1.1875, true],
])('with a margin of %s, a score of 1.1875 updates: %s', (margin, updates) => {
  const scorer = start(MODIFIED, { margin });
  scorer.learn(vectorOf({ 0: 2, 1: 1 }), 0, 1);
  scorer.learn(vectorOf({ 1: 1, 2: 2 }), 0, 1);
  expect(scorer.state().machines[0].weights[0] !== 3.75).toBe(updates);
});

test.each([
  ['winnow', 1 * 1.5 - 1],
  ['balanced-winnow', 2 * 1.5 - 1 * 0.5 - 1],
])('%s promotes by plain α and β, and only after a mistake', (id, expected) => {
  const scorer = start(id);
  const vector = vectorOf({ 0: 3 });
  for (let turn = 0; turn < 3; turn++) {
    scorer.learn(vector, 0, 1);
    expect(scorer.score(vector)[0]).toBe(expected);
  }
});

describe.each(IDS)('%s', (id) => {
  test('voting is the average of the hypotheses, each weighted by the examples that it got right', () => {
    const options = { alpha: 1.2, beta: 0.8 };
    const [plain, voted] = [start(id, options), start(id, { ...options, voting: true })];
    const probe = vectorOf({ 0: 1, 2: 4, 3: 2, 4: 1 });
    const noisy = examples(300, 2).map((one, at) => (at % 7 ? one : { ...one, label: 1 - one.label }));
    const survivors: number[] = [];
    for (const example of [{ label: 0, vector: probe }, ...noisy]) {
      const before = plain.score(probe)[0];
      for (const scorer of [plain, voted]) learnAll(scorer, [example]);
      if (plain.score(probe)[0] === before) survivors.push(before);
    }
    expect(new Set(survivors).size).toBeGreaterThan(10);
    expect(voted.score(probe)[0]).toBeCloseTo(sum(survivors) / survivors.length, 9);
  });

  test.each([2, 3, 7])('tells %i classes apart, and its scores are sums of parts', (classCount) => {
    const scorer = learnAll(start(id, { alpha: 1.1, beta: 0.9, voting: true }), examples(3000, classCount));
    for (const { vector, label } of examples(30, classCount, 2)) {
      const scores = scorer.score(vector);
      expect([scores.length, argmax(scores)]).toEqual([classCount, label]);
      const { intercept, parts } = scorer.explain(vector, label);
      expect(intercept + sum(parts)).toBeCloseTo(scores[label], 9);
    }
  });

  test('keeps what it knew of two classes when a third appears', () => {
    const scorer = learnAll(start(id), examples(300, 2));
    scorer.learn(vectorOf({ 5: 3 }), 2, 1);
    for (const { vector, label } of examples(30, 2, 2))
      expect(argmax(scorer.score(vector).slice(0, 2))).toBe(label);
  });

  test('goes on from a saved state with the same bits', () => {
    const list = [...examples(100, 2), ...examples(100, 4)];
    const options = parseOptions(learnerOf(id), { voting: true });
    const saved = encodeState(learnAll(start(id, options), list.slice(0, 90)).state());
    const resumed = learnAll(learnerOf(id).restore(decodeState(saved), options), list.slice(90));
    expect(encodeState(resumed.state())).toEqual(encodeState(learnAll(start(id, options), list).state()));
  });

  test('still learns after empty documents', () => {
    const scorer = start(id);
    for (let turn = 0; turn < 50; turn++) scorer.learn(vectorOf({}), turn % 2, 1);
    expect(scorer.state().machines[0].weights[0]).toBeGreaterThan(1e-6);
    learnAll(scorer, examples(1000, 2));
    for (const { vector, label } of examples(30, 2, 2)) expect(argmax(scorer.score(vector))).toBe(label);
  });

  test('refuses negative values', () => {
    expect(() => start(id).learn(vectorOf({ 0: -0.5 }), 0, 1)).toThrow(/negative values/);
  });
});

test('weights stop at 2^±200', () => {
  const scorer = start(MODIFIED, { margin: 1e300 });
  for (let turn = 0; turn < 1000; turn++) scorer.learn(vectorOf({ 0: 1 }), 0, 1);
  expect([...scorer.state().machines[0].weights]).toEqual([2 ** 200, 2 ** -200, 2 ** 200, 2 ** -200]);
});
