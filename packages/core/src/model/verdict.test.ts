import { expect, test } from 'vitest';
import { AuthorPool, verdict } from '../index.js';

const classes = ['a', 'b'];
const scored = (fields) => ({ id: '1', scores: [0, Math.log(3)], words: 5, ...fields });
const calibrated = (fields) => ({
  classes,
  calibration: { offsets: [0, 0], scale: 1, authorCorrelation: 1, ...fields },
});

test('scores are log-odds, which calibration shifts and then scales', () => {
  expect(verdict({ classes, calibration: null }, scored({})).probabilities.b).toBeCloseTo(3 / 4);
  const shifted = verdict(calibrated({ offsets: [Math.log(6), 0], scale: 2 }), scored({}));
  expect(shifted).toMatchObject({ label: 'a', probabilities: { a: expect.closeTo(4 / 5) } });
});

test('four documents that correlate by a third are worth two', () => {
  const { probabilities } = verdict(calibrated({ authorCorrelation: 1 / 3 }), scored({ documents: 4 }));
  expect(probabilities.b).toBeCloseTo(9 / 10);
});

test('a verdict under the least confidence is withheld', () => {
  expect(verdict(calibrated({}), scored({}), 0.7).label).toBe('b');
  expect(verdict(calibrated({}), scored({}), 0.8)).toMatchObject({
    label: null,
    reason: 'its confidence, 0.750, is under 0.8',
  });
});

test("an author's short texts add up, their foreign ones do not, and nameless texts stand alone", () => {
  const pool = new AuthorPool();
  const [short, foreign] = [{ cause: 'short' }, { cause: 'language' }];
  for (const fields of [
    { author: 'Ann', scores: [1, 0], words: 3, abstention: short },
    { id: 'x' },
    { author: 'ann', scores: [3, 2], words: 2, abstention: short },
    { author: 'Ann', scores: [90, 90], abstention: foreign },
    { id: 'y' },
    { author: 'Bo', abstention: foreign },
  ])
    pool.add(scored(fields));
  expect(pool.authors()).toMatchObject([
    { id: 'Ann', scores: [2, 1], documents: 2, abstention: undefined },
    { id: 'x', documents: 1 },
    { id: 'y', documents: 1 },
    { id: 'Bo', documents: 0, abstention: foreign },
  ]);
});
