import { HIGH_SEED, stepHigh } from '@stylome/core';
import { type Dictionary, type Parse, rewrite } from './dictionary.js';
import { type Ambiguity, ambiguityOfParses, ambiguityOfTags, type Reading, Source } from './readings.js';
import { modernLetters, respellings } from './spelling.js';

/** All that is known of a word before its context. */
export interface WordType {
  readonly ambiguity: Ambiguity;
  /** Folded and respelled. */
  readonly word: string;
  /** That of the likeliest reading, and its hash. */
  readonly lemma: string;
  readonly lemmaKey: number;
  /** Hashes of the word and of its last two and four letters. They are the same for ездил and ездила. */
  readonly key: number;
  readonly shortEnding: number;
  readonly longEnding: number;
  /** The lengths of the words that UD makes of a hyphenated token, if it splits it. */
  readonly parts: readonly number[] | undefined;
}

/** By word: the UPOS tags that the treebank gives it and the dictionary does not. */
type ExtraTags = ReadonlyMap<string, readonly string[]>;

const LONGEST_WORD = 40;
const MOST_SHARED = 100_000;
const CLITIC = /-(то|ка|де|с|таки)$/;
const BOUND_PREFIX = /^(экс|вице|обер|унтер|лейб|штаб|пресс|видео|аудио|фото|мини|макси|веб|интернет)-/;
const COMPOUND_ADJECTIVE = /^[а-я]{2,}[ое]-.*([ыиое][йехм]|[ая]я|[ую]ю|[ое]го|[ое]му|[ыи]ми)$/;
/** Their tags or lemmas go by the word and not by its paradigm. */
const CLOSED_CLASS = /^CONJ|Apro/;

const GENDERED_PREDICATE = /^(VERB|ADJS|PRTS).*(masc|femn)/;
/** Any word that the dictionary lacks may be one of these. */
const UNLISTED_TAGS = ['PROPN', 'INTJ'];

const ADVERB = ambiguityOfTags('ADV');
const SHAPES: readonly (readonly [RegExp, Ambiguity])[] = [
  [/^\d.*[а-я]$/, ambiguityOfTags('ADJ', 'NUM', 'NOUN')],
  [/^\d/, ambiguityOfTags('NUM', 'ADJ')],
  [/^[ivx]+$/, ambiguityOfTags('ADJ', 'NUM', 'X')],
  [/[а-я]/, ambiguityOfTags('NOUN', 'PROPN', 'INTJ', 'X')],
  [/\p{L}/u, ambiguityOfTags('X', 'PROPN')],
  [/^(?![%#@&*§])\p{P}/u, ambiguityOfTags('PUNCT')],
];
const SYMBOL = ambiguityOfTags('SYM');

/** A 30-bit hash of a word's letters from `start` on. */
export function keyOf(word: string, start = 0): number {
  let key = HIGH_SEED;
  for (let index = Math.max(0, start); index < word.length; index++)
    key = stepHigh(key, word.charCodeAt(index));
  return key >>> 2;
}

export function lemmaOf(word: string, { tag, toLemma }: Reading): string {
  const lemma = rewrite(word, toLemma);
  if (tag.upos !== 'PROPN') return lemma;
  return lemma
    .split('-')
    .map((part) => part.charAt(0).toUpperCase() + part.slice(1))
    .join('-');
}

export function typeOf(word: string, ambiguity: Ambiguity, parts?: readonly number[]): WordType {
  const lemma = lemmaOf(word, ambiguity.likeliest);
  const spelling = ambiguity.likeliest.tag.isGenderedPredicate ? `${lemma}+` : word;
  const shortEnding = keyOf(spelling, spelling.length - 2);
  const longEnding = keyOf(spelling, spelling.length - 4);
  return {
    ambiguity,
    word,
    lemma,
    lemmaKey: keyOf(lemma),
    key: keyOf(spelling),
    shortEnding,
    longEnding,
    parts,
  };
}

/** Drops what only one gender can also be: пошла from пошлый, уверен from уверенный, благодарен from благодарить. */
function parsesOfBothGenders(
  word: string,
  parses: readonly Parse[],
  dictionary: Dictionary,
): readonly Parse[] {
  const [verbs, adjectives, participles] = ['VERB', 'ADJS', 'PRTS'].map((part) =>
    parses.filter(({ tag }) => tag.partOfSpeech === part),
  );
  if (verbs.length > 0) return verbs;
  const isParticiple = adjectives.every((parse) =>
    /(нн|т|м)ый$/.test(rewrite(word, dictionary.rewriteTo(parse, 0))),
  );
  return isParticiple && participles.length > 0 ? participles : adjectives;
}

/** With no counts to go by, a past verb is likelier than a noun of the same spelling, such as рубила. */
function defaultWeight({ tag }: Parse): number {
  return tag.partOfSpeech === 'VERB' && tag.all.has('past') ? 6 : 1;
}

function byShape(word: string, parts?: readonly number[]): WordType {
  const ambiguity = SHAPES.find(([shape]) => shape.test(word))?.[1] ?? SYMBOL;
  // Numbers of one shape are one word to the tagger.
  return typeOf(/^\d/.test(word) ? word.replace(/\d/g, '0') : word, ambiguity, parts);
}

/** UD keeps compound adjectives and words with a bound first part whole, and splits words that are only joined. */
function splitsAtHyphens(word: string, dictionary: Dictionary): boolean {
  if (/-\d+$/.test(word) || CLITIC.test(word)) return true;
  if (COMPOUND_ADJECTIVE.test(word) || BOUND_PREFIX.test(word)) return false;
  const parts = word.split('-');
  // A phrase written as one word: жди-не-дождешься.
  if (parts.length > 2 && parts.every((part) => part.length > 1 && dictionary.lookUp(part).length > 0))
    return true;
  const inflections = (part: string): string[] =>
    dictionary
      .lookUp(part.length > 1 ? part : '')
      .map(({ tag }) => tag.partOfSpeech + (tag.text.split(' ')[1] ?? ''));
  const [first, ...rest] = parts.map(inflections);
  return rest.every((part) => part.some((inflection) => first.includes(inflection)));
}

/** Gives the function that analyses a folded word. */
export function createAnalyser(dictionary: Dictionary, extraTags: ExtraTags): (form: string) => WordType {
  // A WeakMap would need no bound, but it slows the garbage collector badly.
  const shared = new Map<readonly Parse[], Ambiguity>();

  function listed(word: string): WordType | undefined {
    let parses = dictionary.lookUp(word);
    if (parses.length === 0) return undefined;
    // Both genders of a predicate must get the same readings, so neither gets counts.
    const isPredicate = parses.length > 1 && parses.every(({ tag }) => GENDERED_PREDICATE.test(tag.text));
    if (isPredicate) parses = parsesOfBothGenders(word, parses, dictionary);
    const counts = isPredicate ? undefined : dictionary.frequencies(word, parses);
    const extra = extraTags.get(word);
    // The lemma of должен goes by the word too.
    const isPlain = !counts && !extra && !word.startsWith('долж');
    let ambiguity = isPlain ? shared.get(parses) : undefined;
    if (!ambiguity) {
      if (shared.size === MOST_SHARED) shared.clear();
      const source = counts ? Source.counted : Source.listed;
      ambiguity = ambiguityOfParses(
        dictionary,
        word,
        parses,
        counts ?? parses.map(defaultWeight),
        source,
        extra,
      );
      if (isPlain && !parses.some(({ tag }) => CLOSED_CLASS.test(tag.text))) shared.set(parses, ambiguity);
    }
    return typeOf(word, ambiguity);
  }

  function unlisted(form: string): WordType {
    // Four of a letter say as much as a thousand.
    const short = form.replace(/(\p{L})\1{4,}/gu, '$1$1$1$1');
    if (short.length > LONGEST_WORD) return byShape(short.slice(0, LONGEST_WORD));
    const word = modernLetters(short);
    for (const spelling of [word, ...respellings(word)]) {
      const type = spelling === form ? undefined : listed(spelling);
      if (type) return type;
    }
    if (/^по-.*(ому|ему|ки|ьи|ни)$/.test(word)) return typeOf(word, ADVERB);
    if (/^[\dа-я]+-/.test(word) && splitsAtHyphens(word, dictionary)) {
      const parts = form.split('-').map((part) => part.length);
      if (!parts.includes(0)) return byShape(word, parts);
    }
    const plain = word.replace(/([а-я])\1{2,}/g, '$1');
    const guesses = /^[а-я]|^[a-z]+-[а-я]{4}/.test(word) ? dictionary.guess(plain) : [];
    if (guesses.length === 0) return byShape(word);
    const weights = guesses.map(({ weight }) => weight);
    return typeOf(
      plain,
      ambiguityOfParses(
        dictionary,
        plain,
        guesses,
        weights,
        Source.guessed,
        extraTags.get(word) ?? UNLISTED_TAGS,
      ),
    );
  }

  return (form) => listed(form) ?? unlisted(form);
}
