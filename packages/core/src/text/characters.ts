export const TokenKind = { word: 0, number: 1, punctuation: 2, symbol: 3 } as const;

/** What a UTF-16 code unit does in the tokeniser, unless it is a letter or a digit. */
export const Role = {
  /** Not looked up yet. */
  unknown: 0,
  space: -1,
  /** A token by itself. */
  single: -2,
  /** An apostrophe or a hyphen: part of a word between two letters, else a token. */
  joiner: -3,
  /** A combining mark, or a letter that normalisation may replace. */
  irregularLetter: -4,
  /** Anything else that normalisation may replace, surrogates included. */
  irregular: -5,
} as const;

/** By code unit: the folded code of a letter or a digit, else its `Role`. Filled as characters are met. */
export const ROLES: Int32Array = new Int32Array(0x10000);
export const KINDS: Uint8Array = new Uint8Array(0x10000);
export const FOLDED: Uint16Array = new Uint16Array(0x10000);

const VARIANTS: Readonly<Record<string, string>> = {
  "'": '’‘ʼ´`′‛＇',
  '"': '“”„‟',
  '-': '‐‑',
  е: 'ёѐ',
  и: 'ѝ',
  σ: 'ς',
};

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

export function kindOf(character: string): number {
  if (/[\p{L}\p{M}]/u.test(character)) return TokenKind.word;
  if (/\p{Nd}/u.test(character)) return TokenKind.number;
  return /\p{P}/u.test(character) ? TokenKind.punctuation : TokenKind.symbol;
}

function fold(character: string): string {
  if (/[\p{White_Space}\p{Cc}]/u.test(character))
    return character === '\n' || character === '\t' ? character : ' ';
  const lower = character.toLowerCase()[0];
  return Object.keys(VARIANTS).find((plain) => VARIANTS[plain].includes(lower)) ?? lower;
}

function roleOf(character: string, folded: string, kind: number): number {
  if (/[\r\p{Default_Ignorable_Code_Point}\p{Cs}]/u.test(character)) return Role.irregular;
  if (/\s/.test(folded)) return Role.space;
  if (folded === "'" || folded === '-') return Role.joiner;
  if (kind > TokenKind.number) return Role.single;
  if (/[\p{M}\u1160-\u11ff]/u.test(character) || character.normalize('NFKC') !== character) {
    return Role.irregularLetter;
  }
  return UNSPACED.test(character) ? Role.single : folded.charCodeAt(0);
}

/** Fills the tables for one code unit, and returns its entry in `ROLES`. */
export function lookUp(code: number): number {
  const character = String.fromCharCode(code);
  const folded = fold(character);
  FOLDED[code] = folded.charCodeAt(0);
  KINDS[code] = kindOf(folded);
  ROLES[code] = roleOf(character, folded, KINDS[code]);
  return ROLES[code];
}

/** Lower case, with plain quotes, hyphens and spaces, and е for ё. Line feeds and tabs stay. */
export function foldCode(code: number): number {
  if (FOLDED[code] === 0) lookUp(code);
  return FOLDED[code];
}

/** `foldCode` on each character: the length stays the same. */
export function foldText(text: string): string {
  let folded = '';
  for (let index = 0; index < text.length; index++)
    folded += String.fromCharCode(foldCode(text.charCodeAt(index)));
  return folded;
}
