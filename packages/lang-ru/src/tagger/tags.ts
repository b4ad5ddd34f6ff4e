import { hashString } from '@stylome/core';
import { wordList, wordSet } from '../word-lists.js';
import type { Grammemes } from './dictionary.js';

/** What the tagger tells apart: a UPOS tag and, after the stop, a kind that has contexts of its own. */
const WORD_CLASSES = wordList(`
  NOUN PROPN PRON ADJ DET NUM VERB.participle ADJ.short VERB.short VERB AUX VERB.imperative VERB.infinitive
  VERB.gerund ADV PART ADP CCONJ SCONJ INTJ PUNCT SYM X`);

/** What a word does to its clause, as far as the tagger follows it. */
export const Role = {
  other: 0,
  head: 1,
  modifier: 2,
  predicate: 3,
  filler: 4,
  preposition: 5,
  boundary: 6,
} as const;

/** A tag in the terms of Universal Dependencies, with the numbers that the tagger's features use. */
export interface Tag {
  readonly upos: string;
  readonly morphology: Readonly<Record<string, string>>;
  /** The place in `WORD_CLASSES`. */
  readonly wordClass: number;
  readonly role: number;
  /** A 16-bit hash of the dictionary's part of speech and markers. */
  readonly origin: number;
  /** These three are 0 where the word has none. */
  readonly case: number;
  readonly number: number;
  /** Also 0 for a predicate, so that no neighbour's tag depends on the writer's gender. */
  readonly gender: number;
  /** A past verb or a short adjective in the masculine or the feminine. */
  readonly isGenderedPredicate: boolean;
}

/** Each feature's values, as `grammeme=value`. */
const FEATURES = {
  Animacy: 'anim=Anim inan=Inan',
  Aspect: 'perf=Perf impf=Imp',
  Case: 'nomn=Nom gent=Gen gen2=Gen datv=Dat accs=Acc acc2=Acc ablt=Ins loct=Loc loc2=Loc voct=Voc',
  Degree: 'COMP=Cmp Supr=Sup',
  Gender: 'masc=Masc femn=Fem neut=Neut',
  Mood: 'indc=Ind impr=Imp',
  Number: 'sing=Sing plur=Plur',
  NumType: 'Anum=Ord',
  Person: '1per=1 2per=2 3per=3 incl=1 excl=2',
  Tense: 'past=Past pres=Pres futr=Fut',
  Variant: 'ADJS=Short PRTS=Short',
  VerbForm: 'VERB=Fin INFN=Inf PRTF=Part PRTS=Part GRND=Conv',
  Voice: 'actv=Act pssv=Pass',
};
const VALUES = Object.entries(FEATURES).flatMap(([feature, values]) =>
  wordList(values).map((pair) => ({ feature, grammeme: pair.split('=')[0], value: pair.split('=')[1] })),
);
const NOMINAL = 'Animacy Case Gender Number';
const FEATURES_OF: Readonly<Record<string, ReadonlySet<string> | undefined>> = {
  NOUN: wordSet(NOMINAL),
  PROPN: wordSet(NOMINAL),
  DET: wordSet(NOMINAL),
  NUM: wordSet(NOMINAL),
  PRON: wordSet(`${NOMINAL} Person`),
  ADJ: wordSet(`${NOMINAL} Degree NumType Variant`),
  ADV: wordSet('Degree'),
  VERB: new Set(Object.keys(FEATURES)),
  AUX: new Set(Object.keys(FEATURES)),
};
const CASES = ['Nom', 'Gen', 'Dat', 'Acc', 'Ins', 'Loc', 'Voc'];
const GENDERS = ['Masc', 'Fem', 'Neut'];
const NAME = /Name|Surn|Patr|Geox|Orgn|Trad/;
const MARKERS = /Name|Surn|Patr|Geox|Orgn|Trad|Apro|Anum|Subx|Prnt|Prdx|Abbr|Fixd|Adjx|pssv|Poss|Qual|ms-f/g;
const RARE = /Arch|Infr|Slng|Erro|Dist|Litr/;

const UPOS: Readonly<Record<string, readonly string[]>> = {
  ADJF: ['ADJ'],
  ADJS: ['ADJ'],
  COMP: ['ADJ', 'ADV'],
  VERB: ['VERB'],
  INFN: ['VERB'],
  GRND: ['VERB'],
  PRTF: ['VERB', 'ADJ'],
  PRTS: ['VERB', 'ADJ'],
  NUMR: ['NUM'],
  ADVB: ['ADV'],
  NPRO: ['PRON'],
  PRED: ['ADV', 'VERB'],
  PREP: ['ADP'],
  PRCL: ['PART'],
  INTJ: ['INTJ'],
};
const COORDINATORS = wordSet('и а но или иль либо да ни то зато причем притом');
const VERB_KINDS: Readonly<Record<string, string>> = {
  Inf: 'infinitive',
  Part: 'participle',
  Conv: 'gerund',
};

/** The UPOS tags that a word with this OpenCorpora tag can have. */
export function possibleUpos({ partOfSpeech, all, text }: Grammemes, lemma: string): readonly string[] {
  if (partOfSpeech === 'NOUN') return NAME.test(text) ? ['PROPN'] : ['NOUN'];
  if (partOfSpeech === 'CONJ')
    return COORDINATORS.has(lemma) ? ['CCONJ'] : all.has('Prnt') ? ['ADV'] : ['SCONJ'];
  if (all.has('Apro')) {
    if (lemma === 'который') return ['PRON'];
    return lemma === 'один' ? ['DET', 'NUM'] : all.has('Subx') ? ['DET', 'PRON'] : ['DET'];
  }
  // Больной may stand as a noun, and any short neuter adjective as an adverb.
  if (all.has('Subx') && /^(ADJF|PRTF)/.test(partOfSpeech)) return [...UPOS[partOfSpeech], 'NOUN'];
  if (partOfSpeech === 'ADJS' && all.has('neut')) return ['ADJ', 'ADV'];
  return lemma === 'быть' ? ['AUX', 'VERB'] : (UPOS[partOfSpeech] ?? ['X']);
}

function morphologyOf(upos: string, { all, partOfSpeech }: Grammemes): Record<string, string> {
  const morphology: Record<string, string> = {};
  const features = FEATURES_OF[upos];
  // The possessives его, её and их stand for every case at once.
  if (!features || (all.has('Apro') && all.has('Fixd'))) return morphology;
  for (const { feature, grammeme, value } of VALUES) {
    if (!all.has(grammeme) || !features.has(feature)) continue;
    if (feature !== 'Tense' || partOfSpeech !== 'PRED') morphology[feature] = value;
  }
  if (upos === 'ADJ' || upos === 'ADV') morphology.Degree ??= 'Pos';
  return morphology;
}

function roleOf(upos: string, { Case, Variant, VerbForm }: Readonly<Record<string, string>>): number {
  if (upos === 'NOUN' || upos === 'PROPN' || upos === 'PRON') return Role.head;
  if (Case || upos === 'DET' || upos === 'NUM') return Role.modifier;
  if (Variant || VerbForm === 'Fin' || (upos === 'VERB' && !VerbForm)) return Role.predicate;
  if (upos === 'ADV' || upos === 'PART' || upos === 'AUX') return Role.filler;
  if (upos === 'ADP') return Role.preposition;
  return upos === 'PUNCT' || upos === 'SCONJ' ? Role.boundary : Role.other;
}

function createTag(upos: string, morphology: Record<string, string>, origin: string): Tag {
  const { Case, Gender, Mood, Variant, VerbForm } = morphology;
  const kind = Variant ? 'short' : Mood === 'Imp' ? 'imperative' : VERB_KINDS[VerbForm];
  const wordClass = WORD_CLASSES.indexOf(`${upos}.${kind}`);
  const role = roleOf(upos, morphology);
  return {
    upos,
    morphology: Object.freeze(morphology),
    wordClass: wordClass < 0 ? WORD_CLASSES.indexOf(upos) : wordClass,
    role,
    origin: hashString(origin)[0] >>> 16,
    case: CASES.indexOf(Case) + 1,
    number: ['Sing', 'Plur'].indexOf(morphology.Number) + 1,
    gender: Case ? GENDERS.indexOf(Gender) + 1 : 0,
    isGenderedPredicate: role === Role.predicate && (Gender === 'Masc' || Gender === 'Fem'),
  };
}

const converted = new Map<Grammemes, Tag[]>();
const distinct = new Map<string, Tag>();

/** The tag of a word that has no parse, and so no features. */
export function bareTag(upos: string, origin: string): Tag {
  return distinct.getOrInsertComputed(`${upos} ${origin}`, () => createTag(upos, {}, origin));
}

/** Equal tags are one object. */
export function convertTag(source: Grammemes, upos: string): Tag {
  let tags = converted.get(source);
  if (!tags) converted.set(source, (tags = []));
  for (const tag of tags) if (tag.upos === upos) return tag;
  const origin = `${source.partOfSpeech} ${source.text.match(MARKERS)?.join()} ${RARE.test(source.text)}`;
  const morphology = morphologyOf(upos, source);
  const key = `${upos} ${origin} ${Object.values(morphology).join()}`;
  const tag = distinct.getOrInsertComputed(key, () => createTag(upos, morphology, origin));
  tags.push(tag);
  return tag;
}
