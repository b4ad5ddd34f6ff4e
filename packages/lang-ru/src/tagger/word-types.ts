import { foldText, HIGH_SEED, stepHigh } from '@stylome/core';
import type { Dictionary, Parse } from './dictionary.js';
import { modernLetters, respellings } from './spelling.js';
import { convertTag, createTag, possibleUpos, type Tag } from './tags.js';

/** One way to read a word. */
export interface Reading {
  readonly tag: Tag;
  readonly lemma: string;
  readonly lemmaKey: number;
  /** The dictionary spells this reading with ё. */
  readonly hasYo: boolean;
  /** Before any context: the probability of this reading, and that of its word class. */
  prior: number;
  classPrior: number;
}

export const Source = { counted: 0, listed: 1, guessed: 2, shape: 3 } as const;

/** All that is known of a word before its context. */
export interface WordType {
  /** Readings of one word class stand together. */
  readonly readings: readonly Reading[];
  /** The reading with the highest prior. */
  readonly likeliest: Reading;
  readonly source: number;
  /** Folded and respelled. A predicate that shows gender has its lemma here, so that both genders agree. */
  readonly spelling: string;
  readonly key: number;
  /** A bit for each word class, and for each case, among the readings. */
  readonly classes: number;
  readonly cases: number;
  /** The lengths of the words that UD makes of a hyphenated token, if it splits it. */
  readonly parts?: readonly number[];
}

/** By word: the UPOS tags that the treebank gives it and the dictionary does not. */
export type ExtraTags = ReadonlyMap<string, readonly string[]>;

const LONGEST_WORD = 40;
const MOST_GUESSES = 12;
const CLITIC = /-(то|ка|де|с|таки)$/;

/** The hash of a word's letters from `start` on. */
export function keyOf(word: string, start = 0): number {
  let key = HIGH_SEED;
  for (let index = Math.max(0, start); index < word.length; index++)
    key = stepHigh(key, word.charCodeAt(index));
  return key;
}

const adjectiveLemmas = new Map<number, number>();

/** Ordinals, superlatives and participles stand in another word's paradigm, each after its own lemma. */
function adjectiveLemmaPlace(parse: Parse, paradigm: number, form: number): number {
  const id = paradigm * 1024 + form;
  let place = adjectiveLemmas.get(id);
  if (place !== undefined) return place;
  for (place = form; place > 0; place--) {
    const { tag } = parse.inflect(place) as Parse;
    if (tag.masc && tag.nomn) break;
  }
  adjectiveLemmas.set(id, place);
  return place;
}

function lemmaOf(parse: Parse, asAdjective: boolean): string {
  const { paradigmIdx, formIdx } = parse;
  const place =
    asAdjective && formIdx && paradigmIdx !== undefined
      ? adjectiveLemmaPlace(parse, paradigmIdx, formIdx)
      : 0;
  return (formIdx === place ? parse : parse.inflect(place) || parse).toString().replaceAll('ё', 'е');
}

function addReading(readings: Reading[], tag: Tag, lemma: string, hasYo: boolean, prior: number): void {
  const lemmaKey = keyOf(lemma);
  const same = readings.find((one) => one.tag === tag && one.lemmaKey === lemmaKey && one.hasYo === hasYo);
  if (same) same.prior += prior;
  else {
    const written = tag.upos === 'PROPN' ? lemma.replace(/^.|-./g, (start) => start.toUpperCase()) : lemma;
    readings.push({ tag, lemma: written, lemmaKey, hasYo, prior, classPrior: 0 });
  }
}

function typeOf(word: string, readings: Reading[], source: number, parts?: number[]): WordType {
  if (readings.length > 1) readings.sort((one, other) => one.tag.wordClass - other.tag.wordClass);
  let likeliest = readings[0];
  let classes = 0;
  let cases = 0;
  for (const reading of readings) {
    for (const other of readings)
      if (other.tag.wordClass === reading.tag.wordClass) reading.classPrior += other.prior;
    if (reading.classPrior + reading.prior / 8 > likeliest.classPrior + likeliest.prior / 8)
      likeliest = reading;
    classes |= 1 << reading.tag.wordClass;
    cases |= 1 << reading.tag.case;
  }
  const { Gender } = likeliest.tag.morphology;
  const showsGender = likeliest.tag.case === 0 && (Gender === 'Masc' || Gender === 'Fem');
  const spelling = showsGender ? `${likeliest.lemma}+` : word;
  return { readings, likeliest, source, spelling, key: keyOf(spelling), classes, cases, parts };
}

const SHAPE_TAGS = new Map(
  ['NUM', 'ADJ', 'PUNCT', 'SYM', 'X', 'PROPN', 'NOUN', 'INTJ'].map((upos) => [
    upos,
    createTag(upos, {}, 'shape'),
  ]),
);

function shapeTags(word: string): string[] {
  if (/^\d/.test(word)) return /[а-я]$/.test(word) ? ['ADJ', 'NUM', 'NOUN'] : ['NUM', 'ADJ'];
  if (/^[ivx]+$/.test(word)) return ['ADJ', 'NUM', 'X'];
  if (/[а-я]/.test(word)) return ['NOUN', 'PROPN', 'INTJ', 'X'];
  if (/\p{L}/u.test(word)) return ['X', 'PROPN'];
  return /^(?![%#@&*§]|[()]{2})\p{P}/u.test(word) ? ['PUNCT'] : ['SYM'];
}

/** UD keeps compound adjectives and words with a bound first part whole, and splits words that are only joined. */
function splitsAtHyphens(word: string, dictionary: Dictionary): boolean {
  if (/^\d+(-\d+)+$/.test(word)) return true;
  const parts = word.split('-');
  if (CLITIC.test(word)) return true;
  if (/^по-|^[а-я]{2,}[ое]-.*[ыиоаяеую][йехмяюгу][иоу]?$/.test(word)) return false;
  const [first, ...rest] = parts.map((part) => (part.length > 1 ? dictionary.lookUp(part) : []));
  return rest.every((parses) =>
    parses.some(({ tag }) => first.some((one) => one.tag.POS === tag.POS && one.tag.CAse === tag.CAse)),
  );
}

/** Gives the function that analyses a folded word. */
export function createAnalyser(dictionary: Dictionary, extraTags: ExtraTags): (form: string) => WordType {
  function byShape(word: string, parts?: number[]): WordType {
    const readings: Reading[] = [];
    shapeTags(word).forEach((upos, rank) => {
      addReading(readings, SHAPE_TAGS.get(upos) as Tag, word, false, 0.5 ** (rank + 1));
    });
    return typeOf(/^\d/.test(word) ? word.replace(/\d/g, '0') : word, readings, Source.shape, parts);
  }

  function byParses(word: string, parses: readonly Parse[], isGuess: boolean): WordType {
    const weights = isGuess ? parses.map(({ score }) => score) : dictionary.frequencies(word, parses);
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    const readings: Reading[] = [];
    parses.forEach((parse, index) => {
      const { tag } = parse;
      const prior = total > 0 ? weights[index] / total : 1 / parses.length;
      const lemma = lemmaOf(parse, tag.POS === 'ADJF');
      const hasYo = parses.length > 1 && parse.toString().includes('ё');
      for (const upos of isGuess && tag.POS === 'NOUN' ? ['NOUN', 'PROPN'] : possibleUpos(tag, lemma)) {
        let own = lemma;
        if (upos === 'ADV') own = word;
        else if (upos === 'ADJ' && tag.POS.startsWith('PRT')) own = lemmaOf(parse, true);
        addReading(readings, convertTag(tag, upos), own, hasYo, prior);
      }
    });
    for (const upos of extraTags.get(word) ?? []) {
      const inflects = ['NOUN', 'PROPN', 'ADJ', 'DET', 'PRON', 'NUM'].includes(upos);
      const donors = inflects ? parses.filter(({ tag }) => tag.CAse) : [];
      for (const parse of donors)
        addReading(readings, convertTag(parse.tag, upos), lemmaOf(parse, true), false, 0);
      if (donors.length === 0) addReading(readings, createTag(upos, {}, 'treebank'), word, false, 0);
    }
    return typeOf(word, readings, isGuess ? Source.guessed : total > 0 ? Source.counted : Source.listed);
  }

  return (form) => {
    // Four of a letter say as much as a thousand.
    const word = modernLetters(form.length > LONGEST_WORD ? form.replace(/(\D)\1{4,}/g, '$1$1$1$1') : form);
    if (word.length > LONGEST_WORD) return byShape(foldText(word.slice(0, LONGEST_WORD)));
    const isRussian = /^[а-я]/.test(word) || /^[a-z]+-[а-я]{4}/.test(word);
    const listed = isRussian ? dictionary.lookUp(word) : [];
    if (listed.length > 0) return byParses(word, listed, false);
    for (const spelling of isRussian ? respellings(word) : []) {
      const parses = dictionary.lookUp(spelling);
      if (parses.length > 0) return byParses(spelling, parses, false);
    }
    if (word.length > 2 && word.includes('-') && /^[\dа-я]/.test(word) && splitsAtHyphens(word, dictionary)) {
      return byShape(
        word,
        form.split('-').map((part) => part.length),
      );
    }
    const guesses = isRussian ? dictionary.guess(word.replace(/([а-я])\1{2,}/g, '$1')) : [];
    return guesses.length > 0 ? byParses(word, guesses.slice(0, MOST_GUESSES), true) : byShape(word);
  };
}
