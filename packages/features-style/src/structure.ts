import { TokenKind, type Tokens } from '@stylome/core';
import { isCapital, isSmall, lineBreaksBefore } from './letters.js';
import { Lexicon } from './lexicon.js';
import { type Group, groupOf, type Measure } from './measure.js';
import { ratio } from './richness.js';
import { createSentenceSplitter } from './sentences.js';

export interface StructureLists {
  readonly abbreviations?: readonly string[];
  readonly greetings?: readonly string[];
  readonly farewells?: readonly string[];
}

/** A farewell may stand this many tokens from the end, which leaves room for a name and a title. */
const CLOSING_TOKENS = 20;

interface Layout {
  readonly tokens: Tokens;
  readonly bounds: readonly number[];
  readonly sentences: number;
  readonly words: number;
  readonly lines: number;
  readonly blankLines: number;
  readonly paragraphs: number;
}

function countLayout(tokens: Tokens, bounds: readonly number[]): Layout {
  const { count, kinds } = tokens;
  let words = 0;
  let lines = Math.min(count, 1);
  let paragraphs = lines;
  let blankLines = 0;
  for (let index = 0; index < count; index++) {
    if (kinds[index] <= TokenKind.number) words++;
    const breaks = index === 0 ? 0 : lineBreaksBefore(tokens, index);
    if (breaks === 0) continue;
    lines++;
    blankLines += breaks - 1;
    if (breaks > 1) paragraphs++;
  }
  return { tokens, bounds, sentences: bounds.length - 1, words, lines, blankLines, paragraphs };
}

function firstWord({ kinds }: Tokens, sentenceStart: number): number {
  return kinds.indexOf(TokenKind.word, sentenceStart);
}

function openingShare({ tokens, bounds, sentences }: Layout, fits: (code: number) => boolean): number {
  let fitting = 0;
  for (let sentence = 0; sentence < sentences; sentence++) {
    if (fits(tokens.text.charCodeAt(tokens.starts[firstWord(tokens, bounds[sentence])]))) fitting++;
  }
  return ratio(fitting, sentences);
}

const MEASURES: readonly Measure<Layout>[] = [
  ['lines', 'Number of lines that hold text', ({ lines }) => lines],
  ['sentences', 'Number of sentences', ({ sentences }) => sentences],
  ['paragraphs', 'Number of paragraphs, which blank lines separate', ({ paragraphs }) => paragraphs],
  ['blank-lines', 'Blank lines over all lines', (one) => ratio(one.blankLines, one.lines + one.blankLines)],
  ['words-per-line', 'Words over lines that hold text', (one) => ratio(one.words, one.lines)],
  ['words-per-sentence', 'Words over sentences', (one) => ratio(one.words, one.sentences)],
  ['words-per-paragraph', 'Words over paragraphs', (one) => ratio(one.words, one.paragraphs)],
  ['sentences-per-paragraph', 'Sentences over paragraphs', (one) => ratio(one.sentences, one.paragraphs)],
  ['capital-openings', 'Share of sentences that open with a capital', (one) => openingShare(one, isCapital)],
  ['small-openings', 'Share of sentences that open with a small letter', (one) => openingShare(one, isSmall)],
];

function greeting(greetings: readonly string[]): Measure<Layout> {
  const lexicon = new Lexicon({ greetings });
  function value({ tokens, sentences }: Layout): number {
    if (sentences === 0) return 0;
    const first = firstWord(tokens, 0);
    let found = 0;
    lexicon.match(tokens, () => (found = 1), first, first + 1);
    return found;
  }
  return ['greeting', '1 if the text opens with a greeting', value];
}

function farewell(farewells: readonly string[]): Measure<Layout> {
  const lexicon = new Lexicon({ farewells });
  function value({ tokens }: Layout): number {
    const isEdge = (index: number): boolean =>
      index === tokens.count ||
      tokens.kinds[index - 1] > TokenKind.number ||
      tokens.kinds[index] > TokenKind.number ||
      lineBreaksBefore(tokens, index) > 0;
    let found = 0;
    lexicon.match(
      tokens,
      (_, first, end) => {
        if (isEdge(first) && isEdge(end)) found = 1;
      },
      Math.max(1, tokens.count - CLOSING_TOKENS),
    );
    return found;
  }
  return [
    'farewell',
    `1 if a farewell stands apart, by marks or line ends, in the last ${CLOSING_TOKENS} tokens`,
    value,
  ];
}

export function structureGroup({ abbreviations, greetings = [], farewells = [] }: StructureLists): Group {
  const split = createSentenceSplitter(abbreviations);
  return groupOf(
    (tokens) => countLayout(tokens, split(tokens)),
    [
      ...MEASURES,
      ...(greetings.length > 0 ? [greeting(greetings)] : []),
      ...(farewells.length > 0 ? [farewell(farewells)] : []),
    ],
  );
}
