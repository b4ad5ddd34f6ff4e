import { foldText, TokenKind, type Tokens, WordCache } from '@stylome/core';
import { abbreviations } from '../abbreviations.js';
import type { Reading, WordType } from './word-types.js';

export const Capitals = { none: 0, initial: 1, opening: 2, all: 3 } as const;

/** A word of a sentence while it is tagged. */
export interface Word {
  readonly start: number;
  readonly end: number;
  readonly type: WordType;
  readonly capitals: number;
  /** The likeliest reading, until the tagger chooses. */
  reading: Reading;
}

const ABBREVIATED = new Set(abbreviations.flatMap((abbreviation) => abbreviation.split(/\. ?/)));
const LATIN_WORDS = new Map(Object.entries({ a: 'а', c: 'с', k: 'к', o: 'о', y: 'у' }));
const FULL_STOP = 46;

function isCapital(code: number): boolean {
  return code < 0x400 ? code >= 65 && code <= 90 : code < 0x430 || code === 0x462;
}

/** Gives a function that turns the tokens of one sentence into the words that UD would make of them. */
export function createWordReader(
  analyse: (form: string) => WordType,
): (tokens: Tokens, first: number, end: number) => Word[] {
  const types = new WordCache(analyse);

  return (tokens, first, end) => {
    const { text, starts, ends, kinds } = tokens;
    const words: Word[] = [];
    let opening = true;
    function add(start: number, stop: number, type: WordType): void {
      let capitals: number = Capitals.none;
      if (isCapital(text.charCodeAt(start))) {
        capitals = opening || text.charCodeAt(start - 1) === 10 ? Capitals.opening : Capitals.initial;
        if (stop - start > 1 && isCapital(text.charCodeAt(start + 1))) capitals = Capitals.all;
      }
      words.push({ start, end: stop, type, capitals, reading: type.likeliest });
    }
    const touches = (index: number): boolean => index + 1 < end && starts[index + 1] === ends[index];
    const codeAt = (index: number): number => text.charCodeAt(starts[index]);

    for (let index = first; index < end; index++) {
      let start = starts[index];
      let type = types.get(tokens, index);
      const kind = kinds[index];
      if (type.parts) {
        for (const length of type.parts) {
          if (start > starts[index]) add(start - 1, start, analyse('-'));
          add(start, start + length, analyse(foldText(text.slice(start, start + length))));
          start += length + 1;
        }
      } else {
        if (kind === TokenKind.punctuation) {
          const mark = text[start];
          const run = mark === '(' || mark === ')' ? mark : '.!?';
          if (touches(index) && run.includes(mark))
            while (touches(index) && run.includes(text[starts[index + 1]])) index++;
        } else if (kind === TokenKind.number) {
          while (
            touches(index) &&
            touches(index + 1) &&
            kinds[index + 2] === TokenKind.number &&
            '.,:'.includes(text[starts[index + 1]])
          )
            index += 2;
        } else if (ends[index] - start === 1 && codeAt(index) < 128) {
          // A lone Latin c, o, a or y is a Russian word only before a Russian word.
          const next = index + 1 < end ? codeAt(index + 1) : 0;
          const twin = LATIN_WORDS.get(tokens.form(index));
          if (twin && next >= 0x400 && next < 0x500) type = analyse(twin);
        } else if (touches(index) && codeAt(index + 1) === FULL_STOP && index + 2 < end) {
          const isInitial = ends[index] - start === 1 && isCapital(codeAt(index));
          if (isInitial || ABBREVIATED.has(tokens.form(index))) index++;
        }
        add(start, ends[index], type);
      }
      if (kind === TokenKind.word) opening = false;
    }
    return words;
  };
}
