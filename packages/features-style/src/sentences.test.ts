import { TokenKind, tokenise } from '@stylome/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSentenceSplitter } from './index.js';

const split = createSentenceSplitter(['dr', 'e.g.', 'т. е']);

function sentencesOf(text) {
  const tokens = tokenise(text);
  const bounds = split(tokens);
  return bounds
    .slice(1)
    .map((end, index) => tokens.text.slice(tokens.starts[bounds[index]], tokens.ends[end - 1]));
}

// A bar marks each boundary.
test.each([
  'One.| Two?!| three',
  'Dr. Lee met J. K. Moss, e.g. at noon.| Fine.',
  'Он устал, т.е. спит.| Да.',
  'It cost 3.14 at example.org.|Then we left',
  '“Stop!” she said.| “Why?”| He left.',
  '— Стой! — сказал он.| — Почему?',
  'Well... maybe.| Or…| No',
  'Dear Sam,|\r\n\r\na wrapped\r\nline',
  '1. First thing.| 2. Second thing. :)',
  '我喜欢这本书。|你呢？|「好。」|走吧',
  'هل أنت هنا؟| نعم.',
])('%j', (marked) => {
  const expected = marked.split('|').map((sentence) => sentence.trim().replaceAll('\r', ''));
  expect(sentencesOf(marked.replaceAll('|', ''))).toEqual(expected);
});

test('the sentences cover all the tokens, and each holds a word', async () => {
  const pieces = fc.constantFrom('a', 'Bc', 'dr', '1', ' ', '.', '!', '"', '-', '\n', '。');
  await fc.assert(
    fc.property(fc.string({ unit: pieces, maxLength: 30 }), (text) => {
      const tokens = tokenise(text);
      const bounds = split(tokens);
      const hasWord = (first, end) => tokens.kinds.subarray(first, end).includes(TokenKind.word);
      expect(bounds.at(-1)).toBe(hasWord(0, tokens.count) ? tokens.count : 0);
      expect(bounds.slice(1).every((end, index) => hasWord(bounds[index], end))).toBe(true);
    }),
    { seed: 1, numRuns: 500 },
  );
});
