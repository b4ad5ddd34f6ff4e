import { foldText, TokenKind, type Tokens, WordCache } from '@stylome/core';
import { abbreviations } from '../abbreviations.js';
import type { Ambiguity, Reading } from './readings.js';
import { keyOf, lemmaOf, type WordType } from './word-types.js';

export const Capitals = { none: 0, initial: 1, opening: 2, all: 3 } as const;

/** A word of a sentence while it is tagged. Its reading is the likeliest until the tagger chooses. */
export interface Word {
  readonly start: number;
  readonly end: number;
  readonly type: WordType;
  readonly ambiguity: Ambiguity;
  readonly capitals: number;
  reading: Reading;
  lemma: string;
  lemmaKey: number;
}

export function createWord(start: number, end: number, type: WordType, capitals: number): Word {
  const { ambiguity, lemma, lemmaKey } = type;
  return { start, end, type, ambiguity, capitals, reading: ambiguity.likeliest, lemma, lemmaKey };
}

export function setReading(word: Word, reading: Reading): void {
  const before = word.reading;
  word.reading = reading;
  if (reading.toLemma === before.toLemma && (reading.tag.upos === 'PROPN') === (before.tag.upos === 'PROPN'))
    return;
  word.lemma = lemmaOf(word.type.word, reading);
  word.lemmaKey = keyOf(word.lemma);
}

const ABBREVIATED = new Set(abbreviations.flatMap((abbreviation) => abbreviation.split('.')));
const LATIN_WORDS = new Map(Object.entries({ a: 'а', c: 'с', k: 'к', o: 'о', y: 'у' }));
const FULL_STOP = 46;
const LINE_FEED = 10;

function isCapital(code: number): boolean {
  return code < 0x400 ? code >= 65 && code <= 90 : code < 0x430 || code === 0x462;
}

function capitalsOf(text: string, start: number, end: number, opening: boolean): number {
  if (!isCapital(text.charCodeAt(start))) return Capitals.none;
  if (end - start > 1 && isCapital(text.charCodeAt(start + 1))) return Capitals.all;
  return opening || text.charCodeAt(start - 1) === LINE_FEED ? Capitals.opening : Capitals.initial;
}

/** The last token of the word that this one opens: UD joins "?!", ")))", "3,14" and "т." */
function lastToken(tokens: Tokens, first: number, end: number, type: WordType): number {
  const { text, starts, ends, kinds } = tokens;
  const touches = (index: number): boolean => index + 1 < end && starts[index + 1] === ends[index];
  let last = first;
  if (kinds[first] === TokenKind.punctuation) {
    const run = type.word === '(' || type.word === ')' ? type.word : '.!?';
    while (run.includes(type.word) && touches(last) && run.includes(text[ends[last]])) last++;
  } else if (kinds[first] === TokenKind.number) {
    while (
      touches(last) &&
      touches(last + 1) &&
      kinds[last + 2] === TokenKind.number &&
      '.,:'.includes(text[ends[last]])
    )
      last += 2;
  } else if (first + 2 < end && text.charCodeAt(ends[first] + 1) !== FULL_STOP) {
    const isInitial = ends[first] - starts[first] === 1 && isCapital(text.charCodeAt(starts[first]));
    if (isInitial || ABBREVIATED.has(type.word)) last++;
  }
  return last;
}

/** Gives a function that turns the tokens of one sentence into the words that UD would make of them. */
export function createWordReader(
  analyse: (form: string) => WordType,
): (tokens: Tokens, first: number, end: number) => Word[] {
  const types = new WordCache(analyse);
  const hyphen = analyse('-');

  return (tokens, first, end) => {
    const { text, starts, ends, kinds } = tokens;
    const words: Word[] = [];
    let opening = true;
    for (let index = first; index < end; index++) {
      let start = starts[index];
      let type = types.get(tokens, index);
      const kind = kinds[index];
      if (type.parts) {
        for (const length of type.parts) {
          if (start > starts[index]) words.push(createWord(start - 1, start, hyphen, Capitals.none));
          const part = analyse(foldText(text.slice(start, start + length)));
          words.push(
            createWord(start, start + length, part, capitalsOf(text, start, start + length, opening)),
          );
          start += length + 1;
        }
      } else {
        if (index + 1 < end && starts[index + 1] === ends[index]) {
          if (kind !== TokenKind.word || text.charCodeAt(ends[index]) === FULL_STOP)
            index = lastToken(tokens, index, end, type);
        } else if (kind === TokenKind.word && text.charCodeAt(start) < 128 && index + 1 < end) {
          // A lone Latin c, o, a or y is a Russian word only before a Russian word.
          const twin = LATIN_WORDS.get(type.word);
          if (twin && text.charCodeAt(starts[index + 1]) >> 8 === 4) type = analyse(twin);
        }
        words.push(createWord(start, ends[index], type, capitalsOf(text, start, ends[index], opening)));
      }
      if (kind === TokenKind.word) opening = false;
    }
    return words;
  };
}
