export const TokenKind = { word: 0, number: 1, punctuation: 2, symbol: 3 } as const;

/**
 * A code unit's traits. A letter or a digit has both `solid` and `joining`, and a space has neither.
 * The bits stand apart so that the traits of eight units, shifted, fit into one number.
 */
export const Trait = {
  /** Alone: a token by itself. */
  solid: 1,
  /** Alone: an apostrophe or a hyphen, which is part of a word between two letters, else a token. */
  joining: 1 << 8,
  /** Normalisation leaves it as it is. */
  regular: 1 << 15,
} as const;

/** By code unit: its folded code in the upper half and its traits in the lower, or 0 until it is met. */
export const CHARACTERS: Int32Array = new Int32Array(0x10000);
/** By folded code unit: its `TokenKind`. */
export const KINDS: Uint8Array = new Uint8Array(0x10000);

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

function traitsOf(character: string, folded: string, kind: number): number {
  const { solid, joining, regular } = Trait;
  // The second half of a surrogate pair starts no token.
  if (/[\r\udc00-\udfff]/.test(character)) return 0;
  if (/[\p{Default_Ignorable_Code_Point}\p{Cs}]/u.test(character)) return solid;
  if (/\s/.test(folded)) return regular;
  if (folded === "'" || folded === '-') return joining | regular;
  if (kind > TokenKind.number) return solid | regular;
  if (/[\p{M}\u1160-\u11ff]/u.test(character) || character.normalize('NFKC') !== character)
    return solid | joining;
  return UNSPACED.test(character) ? solid | regular : solid | joining | regular;
}

/** Fills the tables for one code unit, and returns its entry in `CHARACTERS`. */
export function lookUp(code: number): number {
  const character = String.fromCharCode(code);
  const folded = fold(character);
  const kind = (KINDS[folded.charCodeAt(0)] = kindOf(folded));
  return (CHARACTERS[code] = (folded.charCodeAt(0) << 16) | traitsOf(character, folded, kind));
}

/** Lower case, with plain quotes, hyphens and spaces, and е for ё. Line feeds and tabs stay. */
export function foldCode(code: number): number {
  return (CHARACTERS[code] || lookUp(code)) >>> 16;
}

/** `foldCode` on each character: the length stays the same. */
export function foldText(text: string): string {
  let folded = '';
  for (let index = 0; index < text.length; index++)
    folded += String.fromCharCode(foldCode(text.charCodeAt(index)));
  return folded;
}
