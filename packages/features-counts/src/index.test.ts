import { createExtractor, Registry } from '@stylome/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import plugin from './index.js';

const load = (id, options = {}) => createExtractor({ features: [{ id, options }] }, new Registry([plugin]));
const countsBy = (extractor, text) =>
  new Map(extractor.trace({ id: '1', text }).map(({ name, value }) => [name, value]));
const counts = async (id, text, options?) => Object.fromEntries(countsBy(await load(id, options), text));

function tally(names) {
  const totals = new Map();
  for (const name of names) totals.set(name, (totals.get(name) ?? 0) + 1);
  return totals;
}

const runs = (items, min, max) =>
  items.flatMap((_, first) =>
    Array.from({ length: max - min + 1 }, (_, extra) => items.slice(first, first + min + extra)).filter(
      (run, extra) => run.length === min + extra,
    ),
  );

test('word-counts counts words and numbers in any case, and punctuation if asked', async () => {
  expect(await counts('word-counts', 'The cat, the 2 cats!')).toEqual({ the: 2, cat: 1, 2: 1, cats: 1 });
  expect(await counts('word-counts', 'No, no! $', { punctuation: true })).toEqual({
    no: 2,
    ',': 1,
    '!': 1,
    $: 1,
  });
});

test('words that JavaScript objects have are counted like any other', async () => {
  const found = countsBy(
    await load('word-counts', { punctuation: true }),
    'constructor __proto__ constructor',
  );
  expect([...found]).toEqual([
    ['constructor', 2],
    ['_', 4],
    ['proto', 1],
  ]);
});

test('word-ngrams keeps order and punctuation', async () => {
  expect(await counts('word-ngrams', 'a b, b a', { min: 2, max: 2 })).toEqual({
    'a b': 1,
    'b ,': 1,
    ', b': 1,
    'b a': 1,
  });
});

test('char-ngrams takes white space as one space, and an emoji as one character', async () => {
  expect(await counts('char-ngrams', ' Ab \n\t😀 ', { min: 2, max: 2 })).toEqual({
    ab: 1,
    'b␣': 1,
    '␣😀': 1,
  });
});

test('n-gram counts agree with a naive count, however many features a text has', async () => {
  const [words, characters] = [await load('word-ngrams', { max: 3 }), await load('char-ngrams')];
  const word = fc.string({ unit: fc.constantFrom('a', 'b', 'c', 'д', 'ж', 'λ'), minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.property(fc.array(word, { maxLength: 1500, size: 'max' }), (list) => {
      const text = list.join(' ');
      const [wordRuns, characterRuns] = [runs(list, 1, 3), runs(list.join('␣').split(''), 2, 5)];
      expect([...countsBy(words, text)]).toEqual([...tally(wordRuns.map((run) => run.join(' ')))]);
      expect([...countsBy(characters, text)]).toEqual([...tally(characterRuns.map((run) => run.join('')))]);
    }),
    { seed: 1, numRuns: 8 },
  );
});

test.each(['word-counts', 'word-ngrams', 'char-ngrams'])('%s is the same for any typography', async (id) => {
  const typeset =
    '\ufeffDon’t\u00a0ask the cafe\u0301’s well\u2011known part\u00adner:\r\nпартнёр, жену\u0301';
  const plain = "don't ask the café's well-known partner:\nпартнер, жену";
  expect(await counts(id, typeset)).toEqual(await counts(id, plain));
});

test('a minimum length above the maximum is refused', async () => {
  await expect(load('char-ngrams', { min: 6 })).rejects.toThrow('min must not be above max');
});
