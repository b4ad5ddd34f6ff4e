import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldWord, hashString, TokenKind, Tokens, tokenise } from '../index.js';

const each = (tokens, part) => Array.from({ length: tokens.count }, (_, index) => part(index));

function formsOf(text) {
  const tokens = tokenise(text);
  return each(tokens, (index) => tokens.form(index));
}

function hashesOf(text, tokens = new Tokens()) {
  tokens.read(text);
  return each(tokens, (index) => [tokens.high[index], tokens.low[index]]);
}

const AWKWARD =
  "a|B|é|ё|й|ς|ß|İ|ﬁ|한|你|7| |\n|'|’|-|.|😀|𝐇|\u0301|\u0306|\u0308|\u00ad|\u200d|\u00a0|\ufe0f".split('|');
const texts = fc.oneof(
  fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 20 }),
  fc.string({ unit: 'grapheme', maxLength: 20 }),
  fc.string({ unit: 'binary', maxLength: 20 }),
);
const forAllTexts = (check) => fc.assert(fc.property(texts, check), { seed: 1, numRuns: 1500 });

test.each([
  ["Don't re-read it -- 'ever'!", "don't re-read it - - ' ever ' !"],
  ['Кто-то пришёл, да?', 'кто-то пришел , да ?'],
  ['Ο κόσμος ΜΑΣ', 'ο κόσμοσ μασ'],
  ['ذهبت إلى السوق، ثم', 'ذهبت إلى السوق ، ثم'],
  ['मैं हिन्दी बोलता', 'मैं हिन्दी बोलता'],
  ['我很好ok😀😀', '我 很 好 ok 😀 😀'],
  ['a\u00a0b\u2009c\u202fd\u3000e\tf', 'a b c d e f'],
  ['', ''],
])('%s', (text, expected) => {
  expect(formsOf(text).join(' ')).toBe(expected);
});

test('a token has the kind of its first character', () => {
  const tokens = tokenise('b2b 2nd , $ 😀');
  const { word, number, punctuation, symbol } = TokenKind;
  expect(each(tokens, (index) => tokens.kinds[index])).toEqual([word, number, punctuation, symbol, symbol]);
});

test.each([
  ['don’t', "don't"],
  ['donʼt', "don't"],
  ['well\u2011known', 'well-known'],
  ['part\u00adner', 'partner'],
  ['part\u200bner', 'partner'],
  ['\ufeffpartner', 'partner'],
  ['ﬁne', 'fine'],
  ['ｆｉｎｅ', 'fine'],
  ['𝐟𝐢𝐧𝐞', 'fine'],
  ['партнёр', 'партнер'],
  ['партне\u0308р', 'партнер'],
  ['жену\u0301', 'жену'],
  ['мои\u0306', 'мой'],
  ['cafe\u0301', 'café'],
])('%s is the word %s', (variant, plain) => {
  expect(hashesOf(variant)).toEqual([hashString(plain)]);
  expect(foldWord(variant)).toBe(plain);
});

test('marks that make another word are kept', () => {
  expect(formsOf('мой мои año ano')).toEqual(['мой', 'мои', 'año', 'ano']);
});

test('tokens are in order, with only white space between them, and hash as their forms do', async () => {
  await forAllTexts((text) => {
    const tokens = tokenise(text);
    let end = 0;
    for (let index = 0; index < tokens.count; index++) {
      expect(tokens.starts[index]).toBeGreaterThanOrEqual(end);
      expect(tokens.text.slice(end, tokens.starts[index])).toMatch(/^[\s\p{Cc}]*$/u);
      expect(tokens.raw(index)).toMatch(/^\S+$/);
      expect([tokens.high[index], tokens.low[index]]).toEqual(hashString(tokens.form(index)));
      end = tokens.ends[index];
    }
    expect(tokens.text.slice(end)).toMatch(/^[\s\p{Cc}]*$/u);
  });
});

test('NFC and NFD give the same tokens', async () => {
  await forAllTexts((text) => {
    expect(formsOf(text.normalize('NFD'))).toEqual(formsOf(text.normalize('NFC')));
  });
});

test('CRLF, CR and LF give the same text', async () => {
  await forAllTexts((text) => {
    const lines = text.replaceAll('\r', '').split(/[\n ]/);
    for (const ending of ['\r\n', '\r'])
      expect(tokenise(lines.join(ending)).text).toBe(tokenise(lines.join('\n')).text);
  });
});

test('nothing is left over from the text before', async () => {
  const reused = new Tokens();
  await forAllTexts((text) => {
    expect(hashesOf(text, reused)).toEqual(hashesOf(text));
  });
});

test('a long text has the tokens of its parts, wherever they fall', () => {
  const part = "don't 😀 well-known extraordinarily, 你好 it's-";
  const expected = hashesOf(part);
  for (let spaces = 65_536 - part.length - 2; spaces <= 65_538; spaces++) {
    const tokens = tokenise(' '.repeat(spaces) + part);
    expect(each(tokens, (index) => [tokens.high[index], tokens.low[index]])).toEqual(expected);
    expect(each(tokens, (index) => tokens.form(index))).toEqual(formsOf(part));
  }
});

test('a word of any length hashes as its form does, and is cut after 65,536 code units', () => {
  for (let length = 1; length <= 40; length++) {
    const word = 'abcdefghijklmnopqrstuvwxyzабвгдежзиклмно'.slice(0, length);
    expect(hashesOf(`${word} x`)[0]).toEqual(hashString(word));
  }
  expect(formsOf(`${'a'.repeat(70_000)} b`).map(({ length }) => length)).toEqual([65_536, 4464, 1]);
});
