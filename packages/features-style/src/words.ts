import { KeyTable, TokenKind, type Tokens, withCapacity } from '@stylome/core';
import { isCapital } from './letters.js';
import { type Group, groupOf, type Measure } from './measure.js';
import { MATTR_WINDOW, measureRichness, type Richness, ratio } from './richness.js';

const LONGEST_BIN = 20;
const MOST_TYPES_KEPT = 200_000;

interface WordCounts {
  readonly words: number;
  readonly characters: number;
  readonly capitalised: number;
  /** Words by length, with all the longest in the last bin. */
  readonly bins: Int32Array;
  readonly richness: Richness;
}

/** Words and numbers, which is what `word-counts` counts. */
export function countWords({ kinds, count }: Tokens): number {
  let words = 0;
  for (let index = 0; index < count; index++) if (kinds[index] <= TokenKind.number) words++;
  return words;
}

function createCounter(): (tokens: Tokens) => WordCounts {
  const bins = new Int32Array(LONGEST_BIN + 1);
  let types = new KeyTable();
  let buffer: Int32Array = new Int32Array(1024);
  return ({ text, count, kinds, starts, ends, high, low }) => {
    if (types.size > MOST_TYPES_KEPT) types = new KeyTable();
    const ids = (buffer = withCapacity(buffer, count));
    bins.fill(0);
    let words = 0;
    let characters = 0;
    let capitalised = 0;
    for (let index = 0; index < count; index++) {
      if (kinds[index] > TokenKind.number) continue;
      const length = ends[index] - starts[index];
      characters += length;
      bins[Math.min(length, LONGEST_BIN)]++;
      if (isCapital(text.charCodeAt(starts[index]))) capitalised++;
      ids[words++] = types.intern(high[index], low[index]);
    }
    return { words, characters, capitalised, bins, richness: measureRichness(ids, words) };
  };
}

function lengthShare(name: string, what: string, shortest: number, longest: number): Measure<WordCounts> {
  return [
    name,
    `Words of ${what} over words`,
    ({ bins, words }) => {
      let total = 0;
      for (let length = shortest; length <= longest; length++) total += bins[length];
      return ratio(total, words);
    },
  ];
}

const MEASURES: readonly Measure<WordCounts>[] = [
  ['words', 'Number of words, numbers included (N)', ({ words }) => words],
  ['word-length', 'Mean number of characters in a word', ({ characters, words }) => ratio(characters, words)],
  lengthShare('short-words', '1 to 3 characters', 1, 3),
  lengthShare('long-words', '7 or more characters', 7, LONGEST_BIN),
  [
    'capitalised-words',
    'Words that start with a capital over words',
    (one) => ratio(one.capitalised, one.words),
  ],
  ['ttr', 'Distinct words (V) over words', ({ richness }) => richness.ttr],
  ['mattr', `Mean of V/N over every window of ${MATTR_WINDOW} words`, ({ richness }) => richness.mattr],
  ['hapax-legomena', 'Words that occur once (V₁) over words', (one) => ratio(one.richness.once, one.words)],
  ['dis-legomena', 'Words that occur twice (V₂) over words', (one) => ratio(one.richness.twice, one.words)],
  ['yule-k', "Yule's K: 10⁴(Σi²Vᵢ − N)/N²", ({ richness }) => richness.yule],
  ['simpson-d', "Simpson's D: ΣVᵢ·i(i − 1)/(N(N − 1))", ({ richness }) => richness.simpson],
  ['sichel-s', "Sichel's S: V₂/V", ({ richness }) => richness.sichel],
  ['honore-r', "Honoré's R: 100·ln N/(1 − V₁/V), with V₁ at most V − 1", ({ richness }) => richness.honore],
  ['entropy', 'Entropy of the words: −ΣVᵢ(i/N)·ln(i/N)', ({ richness }) => richness.entropy],
  ...Array.from({ length: LONGEST_BIN }, (_, index) => {
    const length = index + 1;
    const what = `length ${length}${length === LONGEST_BIN ? ' or more' : ''}`;
    return lengthShare(`word-length:${length}`, what, length, length);
  }),
];

export function wordGroup(): Group {
  return groupOf(createCounter(), MEASURES);
}
