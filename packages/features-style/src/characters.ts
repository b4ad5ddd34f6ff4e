import { foldCode, type Tokens } from '@stylome/core';
import { type Group, groupOf, type Measure } from './measure.js';
import { ratio } from './richness.js';

const SPECIAL = {
  '#': 'hash',
  $: 'dollar',
  '%': 'percent',
  '&': 'ampersand',
  '*': 'asterisk',
  '+': 'plus',
  '-': 'hyphen',
  '/': 'slash',
  '<': 'less-than',
  '=': 'equals',
  '>': 'greater-than',
  '@': 'at',
  '[': 'left-bracket',
  '\\': 'backslash',
  ']': 'right-bracket',
  '^': 'caret',
  _: 'underscore',
  '{': 'left-brace',
  '|': 'bar',
  '}': 'right-brace',
  '~': 'tilde',
  '(': 'left-parenthesis',
  ')': 'right-parenthesis',
};

/** Each mark with its forms in other scripts, after `foldCode`. */
const PUNCTUATION = {
  apostrophe: "'",
  comma: ',，、،',
  'full-stop': '.。।۔։',
  colon: ':：',
  semicolon: ';；؛',
  question: '?？؟\u037e',
  exclamation: '!！',
  quote: '"«»「」『』',
  dash: '–—―',
};

const MARKS = [...Object.keys(SPECIAL), ...Object.values(PUNCTUATION)];
const MARK_NAMES = [...Object.values(SPECIAL), ...Object.keys(PUNCTUATION)];
const PATTERNS = [/\p{Lu}/u, /[\p{L}\p{M}]/u, /\p{Nd}/u, / /, /\t/, /[\udc00-\udfff]/, /…/, /[^]/];
/** The marks have the first slots of the tally. Any other character goes by the first pattern that it fits. */
const [CAPITAL, OTHER_LETTER, DIGIT, SPACE, TAB, SECOND_HALF, ELLIPSIS] = PATTERNS.map(
  (_, at) => MARKS.length + at,
);
const [FULL_STOP, QUESTION, EXCLAMATION] = ['full-stop', 'question', 'exclamation'].map((name) =>
  MARK_NAMES.indexOf(name),
);

/** By code unit: its slot plus one, or 0 until it is met. */
const SLOTS = new Uint8Array(0x10000);

function lookUpSlot(code: number): number {
  const folded = String.fromCharCode(foldCode(code));
  const character = /\s/.test(folded) ? folded : String.fromCharCode(code);
  const mark = MARKS.findIndex((forms) => forms.includes(folded));
  return (SLOTS[code] =
    1 + (mark >= 0 ? mark : MARKS.length + PATTERNS.findIndex((one) => one.test(character))));
}

const tally = new Int32Array(MARKS.length + PATTERNS.length);
/** By slot: the runs of two or more, and of three or more. */
const doubled = new Int32Array(MARKS.length);
const tripled = new Int32Array(MARKS.length);

/** Fills the tallies, and gives the number of characters. */
function countCharacters({ text }: Tokens): number {
  tally.fill(0);
  doubled.fill(0);
  tripled.fill(0);
  const markCount = MARKS.length;
  let lastMark = -1;
  let runEnd = -1;
  let run = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const slot = (SLOTS[code] || lookUpSlot(code)) - 1;
    tally[slot]++;
    if (slot >= markCount) continue;
    run = slot === lastMark && index === runEnd ? run + 1 : 1;
    if (run === 2) doubled[slot]++;
    else if (run === 3) tripled[slot]++;
    lastMark = slot;
    runEnd = index + 1;
  }
  return text.length - tally[SECOND_HALF];
}

function share(name: string, what: string, slot: number, counts = tally): Measure<number> {
  return [name, `${what} over characters`, (length) => ratio(counts[slot], length)];
}

const CHARACTER_MEASURES: readonly Measure<number>[] = [
  ['characters', 'Number of characters, white space included', (length) => length],
  ['letters', 'Letters over characters', (length) => ratio(tally[CAPITAL] + tally[OTHER_LETTER], length)],
  share('capitals', 'Capital letters', CAPITAL),
  share('digits', 'Digits', DIGIT),
  share('spaces', 'Spaces', SPACE),
  share('tabs', 'Tabs', TAB),
  ...Object.entries(SPECIAL).map(([mark, name], slot) =>
    share(`character:${name}`, `The character ${mark}`, slot),
  ),
];

const PUNCTUATION_MEASURES: readonly Measure<number>[] = [
  ...Object.entries(PUNCTUATION).map(([name, forms]) =>
    share(`punctuation:${name}`, `The mark ${forms[0]} in any of its forms`, MARK_NAMES.indexOf(name)),
  ),
  share('punctuation:question-run', 'Runs of two or more ?', QUESTION, doubled),
  share('punctuation:exclamation-run', 'Runs of two or more !', EXCLAMATION, doubled),
  [
    'punctuation:ellipsis',
    'The mark … and runs of three or more full stops over characters',
    (length) => ratio(tally[ELLIPSIS] + tripled[FULL_STOP], length),
  ],
];

/** Two of the paper's groups, which share one pass over the text. */
export function characterGroup(wanted: { characters: boolean; punctuation: boolean }): Group {
  return groupOf(countCharacters, [
    ...(wanted.characters ? CHARACTER_MEASURES : []),
    ...(wanted.punctuation ? PUNCTUATION_MEASURES : []),
  ]);
}
