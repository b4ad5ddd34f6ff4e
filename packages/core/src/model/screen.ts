import { KeyTable } from '../key-table.js';
import { TokenKind } from '../text/characters.js';
import { Tokens } from '../text/tokens.js';

export const MIN_WORDS = 5;

const EXCERPT_LENGTH = 300;
const LONG_TEXT = 5000;
const PROFILE_EXCERPTS = 2000;
const COMMON_WORDS = 200;
/** Of the usual share of familiar words: a text with more passes, and one with less is of unknown words. */
const [PASSING_SHARE, UNKNOWN_SHARE] = [0.65, 0.25];

/** The training corpus's vocabulary in outline, to tell when a text is unlike it. */
export interface WordProfile {
  /** Keys of the words found in three or more excerpts, commonest first. */
  readonly words: Int32Array;
  /** The share of a usual text's words that are among the commonest, and in the list at all. */
  readonly commonShare: number;
  readonly knownShare: number;
}

export interface Abstention {
  readonly cause: 'empty' | 'short' | 'language' | 'unknown-words' | 'confidence';
  readonly reason: string;
}

/** Gives a language's code, or undefined when it is not sure, or the text could well be in `expected`. */
export type DetectLanguage = (text: string, expected?: string) => Promise<string | undefined>;

function around(text: string, share: number, length: number): string {
  const start = Math.max(0, Math.floor((text.length - length) * share));
  return text.slice(start, start + length);
}

/** A text's middle, because its ends often hold headers. Of a long one, three places, in case one is a quotation. */
export function excerptOf(text: string): string {
  if (text.length < LONG_TEXT) return around(text, 0.5, EXCERPT_LENGTH);
  return [0.25, 0.5, 0.75].map((share) => around(text, share, EXCERPT_LENGTH)).join('\n');
}

/** Counts words only as far as `MIN_WORDS`. */
export function countFirstWords({ count, kinds }: Tokens): number {
  let words = 0;
  for (let index = 0; index < count && words < MIN_WORDS; index++)
    if (kinds[index] === TokenKind.word) words++;
  return words;
}

export function profileWords(excerpts: readonly string[]): WordProfile {
  const tokens = new Tokens();
  const table = new KeyTable();
  const words: { id: number; uses: number; excerpts: number; last: number }[] = [];
  let total = 0;
  const step = Math.ceil(excerpts.length / PROFILE_EXCERPTS);
  for (let at = 0; at < excerpts.length; at += step) {
    tokens.read(excerpts[at]);
    for (let index = 0; index < tokens.count; index++) {
      if (tokens.kinds[index] !== TokenKind.word) continue;
      const id = table.intern(tokens.high[index], tokens.low[index]);
      const word = (words[id] ??= { id, uses: 0, excerpts: 0, last: -1 });
      if (word.last !== at) word.excerpts++;
      word.last = at;
      word.uses++;
      total++;
    }
  }
  const known = words.filter((word) => word.excerpts >= 3).sort((a, b) => b.uses - a.uses);
  // A word counts only if it would be known without the excerpt that it stands in.
  const shareOf = (list: typeof words): number =>
    list.reduce((uses, word) => uses + (word.excerpts > 3 ? word.uses : 0), 0) / Math.max(1, total);
  const keys = table.keys();
  return {
    words: Int32Array.from(known.flatMap(({ id }) => [keys[2 * id], keys[2 * id + 1]])),
    commonShare: shareOf(known.slice(0, COMMON_WORDS)),
    knownShare: shareOf(known),
  };
}

let languageNames: Intl.DisplayNames | undefined;

export function languageName(code: string): string {
  languageNames ??= new Intl.DisplayNames('en', { type: 'language' });
  return /^[a-z]{2,3}$/.test(code) ? `${languageNames.of(code)} (${code})` : code;
}

export function lengthAbstention(words: number): Abstention | undefined {
  if (words === 0) return { cause: 'empty', reason: 'the text is empty: it has no words' };
  if (words < MIN_WORDS) return { cause: 'short', reason: `the text is too short: under ${MIN_WORDS} words` };
  return undefined;
}

export const UNKNOWN_WORDS: Abstention = {
  cause: 'unknown-words',
  reason: 'most of its words are unknown to the model',
};

export interface Screening {
  readonly abstention?: Abstention;
  /** The excerpt of a text with so few familiar words that its language is in doubt. */
  readonly unfamiliar?: string;
}

const FAMILIAR: Screening = {};

/** Decides which texts a model should not answer for, as far as their words show it. */
export class Screen {
  private readonly profile: WordProfile;
  private readonly ranks: KeyTable;
  private readonly tokens = new Tokens();

  constructor(profile: WordProfile) {
    this.profile = profile;
    this.ranks = KeyTable.from(profile.words);
  }

  check(excerpt: string, words: number): Screening {
    if (words < MIN_WORDS) return { abstention: lengthAbstention(words) };
    const { tokens, profile } = this;
    tokens.read(excerpt);
    const { count, kinds, high, low } = tokens;
    let total = 0;
    for (let index = 0; index < count; index++) total += kinds[index] === TokenKind.word ? 1 : 0;
    const enoughCommon = PASSING_SHARE * profile.commonShare * total;
    const enoughKnown = PASSING_SHARE * profile.knownShare * total;
    let known = 0;
    let common = 0;
    for (let index = 0; index < count; index++) {
      const rank = kinds[index] === TokenKind.word ? this.ranks.find(high[index], low[index]) : -1;
      if (rank < 0) continue;
      if (++known > enoughKnown || (rank < COMMON_WORDS && ++common > enoughCommon)) return FAMILIAR;
    }
    // A list that covers little of its own corpus says nothing by lacking a word.
    const expected = profile.knownShare * total;
    const mostlyUnknown = expected >= 2 && known < UNKNOWN_SHARE * expected;
    return { abstention: mostlyUnknown ? UNKNOWN_WORDS : undefined, unfamiliar: excerpt };
  }
}

/** The texts again, with an abstention on each in another language. Detection is slow, so only the unfamiliar get it. */
export async function screenLanguages<Text extends Screening>(
  texts: readonly Text[],
  language: string | undefined,
  detectLanguage: DetectLanguage | undefined,
): Promise<Text[]> {
  const screened = [...texts];
  if (!language || !detectLanguage) return screened;
  for (const [at, text] of texts.entries()) {
    const found: string | undefined = text.unfamiliar && (await detectLanguage(text.unfamiliar, language));
    if (!found || found === language) continue;
    const reason = `the text is in ${languageName(found)}, and the model is for ${languageName(language)}`;
    screened[at] = { ...text, abstention: { cause: 'language', reason } };
  }
  return screened;
}
