import { type Dictionary, type Parse, type Rewrite, rewrite } from './dictionary.js';
import { bareTag, convertTag, possibleUpos, type Tag } from './tags.js';

/** One way to read a word. It holds no word, so words that inflect alike share it. */
export interface Reading {
  readonly tag: Tag;
  readonly toLemma: Rewrite;
  readonly hasYo: boolean;
  /** Before any context, from 0 to 7: how likely this reading is, and how likely its word class. */
  readonly level: number;
  readonly classLevel: number;
}

/** Where a word's readings and their likelihoods come from. */
export const Source = { counted: 0, listed: 1, guessed: 2, shape: 3 } as const;

/** All the readings of a word. */
export interface Ambiguity {
  /** Those of one word class stand together. */
  readonly readings: readonly Reading[];
  readonly likeliest: Reading;
  readonly source: number;
  /** A bit for each word class, and for each case, among the readings. */
  readonly classes: number;
  readonly cases: number;
  /** Some readings are spelled with ё, and some are not. */
  readonly dependsOnYo: boolean;
  /** Some reading is a predicate that shows gender. */
  readonly mayBePredicate: boolean;
}

interface Draft {
  readonly tag: Tag;
  readonly lemma: string;
  readonly toLemma: Rewrite;
  readonly hasYo: boolean;
  probability: number;
}

const ITSELF: Rewrite = { cutStart: 0, cutEnd: 0, suffix: '' };
const LEVELS = [0, 0.015, 0.07, 0.2, 0.45, 0.7, 0.93];
const INFLECTED = ['NOUN', 'ADJ', 'DET', 'PRON', 'NUM'];
/** Where UD's lemma is not the dictionary's: by UPOS, the dictionary's lemma and the number. */
const OWN_LEMMAS: ReadonlyMap<string, string> = new Map([
  ['PRON весь 1', 'всё'],
  ['PRON весь 2', 'все'],
  ['PRON тот 1', 'то'],
  ['PRON этот 1', 'это'],
  ['ADJ должный 1', 'должен'],
  ['ADJ должный 2', 'должен'],
]);
const HAS_OWN_LEMMA = /^(весь|тот|этот|должный)$/;

function levelOf(probability: number): number {
  let level = 0;
  while (level < LEVELS.length && probability > LEVELS[level]) level++;
  return level;
}

function finish(drafts: Draft[], source: number): Ambiguity {
  if (drafts.length > 1) drafts.sort((one, other) => one.tag.wordClass - other.tag.wordClass);
  let likeliest = 0;
  let top = -1;
  let classes = 0;
  let cases = 0;
  let withYo = 0;
  const readings = drafts.map(({ tag, toLemma, hasYo, probability }, index): Reading => {
    let ofClass = 0;
    for (const other of drafts) if (other.tag.wordClass === tag.wordClass) ofClass += other.probability;
    if (ofClass + probability / 8 > top) {
      top = ofClass + probability / 8;
      likeliest = index;
    }
    classes |= 1 << tag.wordClass;
    cases |= 1 << tag.case;
    if (hasYo) withYo++;
    return { tag, toLemma, hasYo, level: levelOf(probability), classLevel: levelOf(ofClass) };
  });
  const dependsOnYo = withYo > 0 && withYo < readings.length;
  const mayBePredicate = readings.some(({ tag }) => tag.isGenderedPredicate);
  return { readings, likeliest: readings[likeliest], source, classes, cases, dependsOnYo, mayBePredicate };
}

/** For a word with no parse: each tag is half as likely as the one before. */
export function ambiguityOfTags(...tags: string[]): Ambiguity {
  const drafts = tags.map((upos, rank) => {
    return {
      tag: bareTag(upos, 'shape'),
      lemma: '',
      toLemma: ITSELF,
      hasYo: false,
      probability: 0.5 ** (rank + 1),
    };
  });
  return finish(drafts, Source.shape);
}

/** Ordinals, superlatives, participles and patronymics stand in another word's paradigm, each after its own lemma. */
function lemmaForm(dictionary: Dictionary, { paradigm, form, tag }: Parse, upos: string): number {
  const isNested =
    upos === 'PROPN'
      ? /Patr|Surn/.test(tag.text)
      : upos === 'ADJ' && /^(PRT|ADJF.*(Anum|Supr))/.test(tag.text);
  if (!isNested) {
    // The paradigm of месяц opens with мес.
    let first = 0;
    while (upos === 'NOUN' && first < form && dictionary.tagOf(paradigm, first).all.has('Abbr')) first++;
    return tag.all.has('Abbr') ? 0 : first;
  }
  const gender = upos === 'PROPN' && tag.all.has('femn') ? 'femn' : 'masc';
  let place = form;
  for (; place > 0; place--) {
    const { all } = dictionary.tagOf(paradigm, place);
    if (all.has(gender) && all.has('nomn') && all.has('sing')) break;
  }
  return place;
}

/** `extraTags` are UPOS tags that the treebank gives the word and the dictionary does not. */
export function ambiguityOfParses(
  dictionary: Dictionary,
  word: string,
  parses: readonly Parse[],
  weights: readonly number[],
  source: number,
  extraTags: readonly string[] = [],
): Ambiguity {
  const drafts: Draft[] = [];
  function add(tag: Tag, way: Rewrite, hasYo: boolean, probability: number): void {
    let toLemma = way;
    let lemma = rewrite(word, way);
    const own =
      HAS_OWN_LEMMA.test(lemma) &&
      (tag.upos === 'PRON' || tag.case === 0) &&
      OWN_LEMMAS.get(`${tag.upos} ${lemma} ${tag.number}`);
    if (own) toLemma = { cutStart: 0, cutEnd: word.length, suffix: (lemma = own) };
    for (const draft of drafts) {
      if (draft.lemma !== lemma) continue;
      toLemma = draft.toLemma;
      if (draft.tag !== tag || draft.hasYo !== hasYo) continue;
      draft.probability += probability;
      return;
    }
    drafts.push({ tag, lemma, toLemma, hasYo, probability });
  }

  const total = weights.reduce((sum, weight) => sum + weight, 0);
  parses.forEach((parse, index) => {
    const { tag, hasYo } = parse;
    // One reading is enough for a far-fetched abbreviation, such as в for век, which would have twelve.
    if (
      weights[index] < total / 100 &&
      tag.all.has('Abbr') &&
      drafts.some((draft) => draft.tag.upos === 'NOUN')
    )
      return;
    const toFirst = dictionary.rewriteTo(parse, 0);
    const isUnknownNoun = source === Source.guessed && tag.partOfSpeech === 'NOUN';
    for (const upos of isUnknownNoun ? ['NOUN', 'PROPN'] : possibleUpos(tag, rewrite(word, toFirst))) {
      const form = lemmaForm(dictionary, parse, upos);
      const toLemma =
        upos === 'ADV' || upos === 'ADP' ? ITSELF : form === 0 ? toFirst : dictionary.rewriteTo(parse, form);
      add(convertTag(tag, upos), toLemma, hasYo, weights[index] / total);
    }
  });
  for (const upos of extraTags) {
    const donors = INFLECTED.includes(upos)
      ? parses.filter(({ tag }) => /^(NOUN|ADJF|PRTF)(?!.*Abbr)/.test(tag.text))
      : [];
    for (const parse of donors) add(convertTag(parse.tag, upos), dictionary.rewriteTo(parse, 0), false, 0);
    if (donors.length === 0) add(bareTag(upos, 'treebank'), ITSELF, false, 0);
  }
  return finish(drafts, source);
}
