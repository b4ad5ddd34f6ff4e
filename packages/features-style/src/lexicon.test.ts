import { tokenise } from '@stylome/core';
import { expect, test } from 'vitest';
import { createSentenceSplitter, Lexicon } from './index.js';

function found(entries, text) {
  const lexicon = new Lexicon(Object.fromEntries(entries.map((entry) => [entry, [entry]])));
  const names = [];
  lexicon.match(tokenise(text), (categories) => names.push(...categories.map((at) => entries[at])));
  return names;
}

test.each([
  ['Turkish capitals', ['ışık', 'artık'], 'Işık ARTIK artık', ['ışık', 'artık', 'artık']],
  ['Turkish words that differ in the dot', ['mı', 'mi'], 'mi mı', ['mi', 'mı']],
  ['Greek capitals', ['όμως', 'ή'], 'ΟΜΩΣ η ή', ['όμως', 'ή']],
  ['Arabic vowel signs and tatweel', ['في'], 'فِي فـــي', ['في', 'في']],
  ['the word after an elision', ["qu'", 'il', 'amour*'], "qu’il qu'elle d'amour", ["qu'", 'il', "qu'"]],
  ['a listed word with an elision in it', ["qu'", 'il', "qu'il"], "qu'il", ["qu'il"]],
])('%s', (_, entries, text, expected) => {
  expect(found(entries, text)).toEqual(expected);
});

test('a semicolon ends a sentence only in Greek', () => {
  const count = (text) => createSentenceSplitter()(tokenise(text)).length - 1;
  expect([count('Πού είσαι; Εδώ.'), count('Here; There.')]).toEqual([2, 1]);
});
