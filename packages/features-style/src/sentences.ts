import { combineHashes, foldCode, KeyTable, TokenKind, type Tokens, tokenise } from '@stylome/core';
import { isCapital, isGreek, isSmall, lineBreaksBefore } from './letters.js';

/** Sentence `n` is the tokens from `bounds[n]` up to `bounds[n + 1]`. A text with no words gives `[0]`. */
export type SentenceSplitter = (tokens: Tokens) => number[];

const FULL_STOP = 46;
/** After a Greek letter it is the question mark. */
const SEMICOLON = 59;
const Mark = { other: 0, terminal: 1, unspacedTerminal: 2, closer: 3, dash: 4, continuer: 5 } as const;
const MARKS = new Uint8Array(0x10000);
for (const [mark, characters] of [
  [Mark.terminal, '.!?…‼⁇⁈⁉‽؟۔։።\u037e'],
  [Mark.unspacedTerminal, '。｡！？।॥။។'],
  [Mark.closer, `"')]»›」』）`],
  [Mark.dash, '-–—―'],
  [Mark.continuer, ',;:'],
] as const) {
  for (const character of characters) MARKS[character.charCodeAt(0)] = mark;
}

function markAt({ text, starts }: Tokens, index: number): number {
  const code = foldCode(text.charCodeAt(starts[index]));
  return code === SEMICOLON && isGreek(text.charCodeAt(starts[index] - 1)) ? Mark.terminal : MARKS[code];
}

function isTerminal(mark: number): boolean {
  return mark === Mark.terminal || mark === Mark.unspacedTerminal;
}

/** Keys for every abbreviation and its openings: "e.g" also covers the stop after "e". */
function abbreviationTable(abbreviations: readonly string[]): { table: KeyTable; longest: number } {
  const table = new KeyTable();
  let longest = 0;
  for (const abbreviation of abbreviations) {
    const tokens = tokenise(`${abbreviation.replace(/\.$/, '')}.`);
    longest = Math.max(longest, tokens.count - 1);
    for (let stop = 1; stop < tokens.count; stop++) {
      if (tokens.raw(stop) !== '.') continue;
      let high = 0;
      let low = 0;
      for (let index = stop - 1; index >= 0; index--) {
        high = combineHashes(high, tokens.high[index]);
        low = combineHashes(low, tokens.low[index]);
      }
      table.intern(high, low);
    }
  }
  return { table, longest };
}

/**
 * A sentence ends at a blank line, or at a run of terminal marks with its closing quotes and brackets.
 * A small letter may open the next one, as it often does in mail and blogs.
 */
export function createSentenceSplitter(abbreviations: readonly string[] = []): SentenceSplitter {
  const { table, longest } = abbreviationTable(abbreviations);

  function abbreviates(tokens: Tokens, stop: number): boolean {
    const start = tokens.starts[stop - 1];
    if (tokens.ends[stop - 1] - start === 1 && isCapital(tokens.text.charCodeAt(start))) return true;
    let high = 0;
    let low = 0;
    for (let index = stop - 1; index >= 0 && index >= stop - longest; index--) {
      high = combineHashes(high, tokens.high[index]);
      low = combineHashes(low, tokens.low[index]);
      if (table.find(high, low) >= 0) return true;
    }
    return false;
  }

  /** Whether the marks from `first` up to `next`, which is a token of the text, end a sentence. */
  function endsSentence(tokens: Tokens, first: number, next: number): boolean {
    const { text, starts, ends, count } = tokens;
    if (markAt(tokens, first) === Mark.unspacedTerminal) return true;
    const nextMark = markAt(tokens, next);
    if (nextMark === Mark.continuer) return false;
    const opening = text.charCodeAt(starts[next]);
    const mark = text.charCodeAt(starts[first]);
    if (mark === FULL_STOP && next === first + 1 && abbreviates(tokens, first)) return false;
    // 3.14, example.org and page?id=1 go on; "Hello.How are you" does not.
    if (starts[next] === ends[next - 1])
      return isCapital(opening) && isSmall(text.charCodeAt(starts[next] + 1));
    // “Stop!” he said; — Stop! — he said; well... maybe.
    if (nextMark === Mark.dash && next + 1 < count) return !isSmall(text.charCodeAt(starts[next + 1]));
    const trailsOff = mark === 0x2026 || (mark === FULL_STOP && next > first + 1);
    return !isSmall(opening) || !(trailsOff || markAt(tokens, next - 1) === Mark.closer);
  }

  return (tokens) => {
    const { count, kinds, starts, ends } = tokens;
    const bounds = [0];
    let hasWord = false;
    for (let index = 0; index < count; index++) {
      if (hasWord && starts[index] - ends[index - 1] > 1 && lineBreaksBefore(tokens, index) > 1) {
        bounds.push(index);
        hasWord = false;
      }
      if (kinds[index] === TokenKind.word) hasWord = true;
      if (!hasWord || kinds[index] !== TokenKind.punctuation || !isTerminal(markAt(tokens, index))) continue;
      const first = index;
      while (index + 1 < count && starts[index + 1] === ends[index]) {
        const mark = markAt(tokens, index + 1);
        if (!isTerminal(mark) && mark !== Mark.closer) break;
        index++;
      }
      if (index + 1 < count && endsSentence(tokens, first, index + 1)) {
        bounds.push(index + 1);
        hasWord = false;
      }
    }
    // Marks and numbers after the last sentence belong to it.
    if (hasWord) bounds.push(count);
    else if (bounds.length > 1) bounds[bounds.length - 1] = count;
    return bounds;
  };
}
