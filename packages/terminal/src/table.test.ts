import { expect, test } from 'vitest';
import { commaList, count, figure, table, wholeNumber } from './index.js';

test('text aligns to the left and numbers to the right', () => {
  expect(
    table(
      ['Class', 'Count', 'F1'],
      [
        ['long name', count(1234567), figure(0.5)],
        ['b', count(999), figure(null)],
      ],
    ),
  ).toEqual(['Class          Count     F1', 'long name  1,234,567  0.500', 'b                999      -']);
});

test("users' text cannot steer the terminal or break a row", () => {
  expect(table(['Id'], [['a\x1b[2J\nb']])[1]).toBe('a\ufffd[2J b');
});

test('option values', () => {
  expect(commaList('b, c,', ['a'])).toEqual(['a', 'b', 'c']);
  expect(wholeNumber(2)('10')).toBe(10);
  for (const wrong of ['1', '2.5', '-3', 'five', ''])
    expect(() => wholeNumber(2)(wrong)).toThrow('whole number from 2');
});
