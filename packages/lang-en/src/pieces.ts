import { foldText, TokenKind, type Tokens } from '@stylome/core';

/** A word as Universal Dependencies cuts it. */
export interface Piece {
  readonly start: number;
  readonly end: number;
  /** What the tagger reads: plain letters, a clitic, a digit or one ASCII mark. */
  readonly shown: string;
  /** Set where the form alone decides the tag. */
  readonly upos?: string;
}

/** wink-nlp takes quadratic time on long tokens. */
const LONGEST_WORD = 30;
const PLAIN = /^[A-Za-z]+$/;
const PART = /n't$|'(?:s|re|ve|ll|d|m)$|-|(?:(?!n't$|'(?:s|re|ve|ll|d|m)$)[^-]){1,1000}/g;
const CLITIC = /^(n't|'(s|re|ve|ll|d|m))$/;
const BEFORE_IS = /^(he|she|it|that|there|here|what|who|where|when|how)'s$/;
const BEFORE_NOT = new Map([
  ['ca', 'can'],
  ['wo', 'will'],
  ['sha', 'shall'],
  ['ai', 'is'],
]);

/** A word with letters that the tagger does not know keeps its case and its ending. */
function plainLetters(word: string): string {
  const letters = word
    .slice(0, LONGEST_WORD)
    .normalize('NFD')
    .replace(/[^A-Za-z]/g, '');
  return letters || 'Xyz';
}

function addWord(pieces: Piece[], word: string, start: number): void {
  const folded = foldText(word);
  for (const { 0: part, index } of folded.matchAll(PART)) {
    const end = index + part.length;
    let shown = part === '-' || CLITIC.test(part) ? part : plainLetters(word.slice(index, end));
    if (folded.startsWith("n't", end)) shown = BEFORE_NOT.get(part) ?? shown;
    if (part === "'s" && BEFORE_IS.test(folded)) shown = 'is';
    if (part === "'s" && folded === "let's") shown = 'us';
    let upos: string | undefined;
    if (/^\d/.test(part)) [shown, upos] = /\d(st|nd|rd|th)$/.test(part) ? ['third', 'ADJ'] : ['3', 'NUM'];
    pieces.push({ start: start + index, end: start + end, shown, upos });
  }
}

/** The token after the last one of a number such as 1,000.50, or of a run of one mark such as "...". */
function endOfUnit(tokens: Tokens, first: number, limit: number): number {
  const { text, kinds, starts, ends, high } = tokens;
  const touches = (index: number): boolean => index < limit && starts[index] === ends[index - 1];
  let end = first + 1;
  if (kinds[first] === TokenKind.number) {
    while (
      touches(end) &&
      touches(end + 1) &&
      kinds[end + 1] === TokenKind.number &&
      '.,:/'.includes(text[starts[end]])
    )
      end += 2;
  } else if (kinds[first] !== TokenKind.word) {
    while (touches(end) && high[end] === high[first]) end++;
  }
  return end;
}

/**
 * Cuts the tokens from `first` up to `limit`. wink-nlp's own cuts depend on the texts that it has
 * already read, so it is shown only pieces that leave it nothing to cut.
 */
export function piecesOf(tokens: Tokens, first: number, limit: number): Piece[] {
  const pieces: Piece[] = [];
  for (let index = first, next = first; index < limit; index = next) {
    next = endOfUnit(tokens, index, limit);
    const start = tokens.starts[index];
    const end = tokens.ends[next - 1];
    const raw = tokens.raw(index);
    const kind = tokens.kinds[index];
    if (kind > TokenKind.number) {
      const mark = foldText(raw);
      const isSymbol = kind === TokenKind.symbol || '%#@'.includes(mark);
      const shown = /^[!-~]$/.test(mark) ? mark : isSymbol ? '+' : ',';
      pieces.push({ start, end, shown, upos: mark === '&' ? 'CCONJ' : isSymbol ? 'SYM' : 'PUNCT' });
    } else if (next > index + 1) pieces.push({ start, end, shown: '3', upos: 'NUM' });
    else if (raw.length <= LONGEST_WORD && PLAIN.test(raw))
      pieces.push({ start, end, shown: raw, upos: undefined });
    else addWord(pieces, raw, start);
  }
  return pieces;
}
