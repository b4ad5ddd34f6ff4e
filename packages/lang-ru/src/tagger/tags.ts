import { hashString } from '@stylome/core';
import type { Grammemes } from './dictionary.js';

/** What the tagger tells apart: a UPOS tag and, after the stop, a kind that has contexts of its own. */
export const WORD_CLASSES = [
  ...['NOUN', 'PROPN', 'ADJ', 'ADJ.short', 'ADV', 'VERB', 'VERB.imperative', 'VERB.infinitive'],
  ...['VERB.participle', 'VERB.short', 'VERB.gerund', 'AUX', 'PRON', 'DET', 'NUM', 'ADP', 'CCONJ', 'SCONJ'],
  ...['PART', 'INTJ', 'PUNCT', 'SYM', 'X'],
];

/** A tag in the terms of Universal Dependencies, with the numbers that the tagger's features use. */
export interface Tag {
  readonly upos: string;
  readonly morphology: Readonly<Record<string, string>>;
  /** The place in `WORD_CLASSES`. */
  readonly wordClass: number;
  /** A hash of the dictionary's part of speech and markers. */
  readonly origin: number;
  /** These three are 0 where the word has none. */
  readonly case: number;
  readonly number: number;
  /** Also 0 for a predicate, so that no neighbour's tag depends on the writer's gender. */
  readonly gender: number;
}

const FEATURES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  Animacy: { anim: 'Anim', inan: 'Inan' },
  Aspect: { perf: 'Perf', impf: 'Imp' },
  Case: {
    ...{ nomn: 'Nom', gent: 'Gen', gen2: 'Gen', datv: 'Dat', accs: 'Acc', acc2: 'Acc' },
    ...{ ablt: 'Ins', loct: 'Loc', loc2: 'Loc', voct: 'Voc' },
  },
  Degree: { COMP: 'Cmp', Supr: 'Sup' },
  Gender: { masc: 'Masc', femn: 'Fem', neut: 'Neut' },
  Mood: { indc: 'Ind', impr: 'Imp' },
  Number: { sing: 'Sing', plur: 'Plur' },
  NumType: { Anum: 'Ord' },
  Person: { '1per': '1', '2per': '2', '3per': '3', incl: '1', excl: '2' },
  Tense: { past: 'Past', pres: 'Pres', futr: 'Fut' },
  Variant: { ADJS: 'Short', PRTS: 'Short' },
  VerbForm: { VERB: 'Fin', INFN: 'Inf', PRTF: 'Part', PRTS: 'Part', GRND: 'Conv', PRED: 'Fin' },
  Voice: { actv: 'Act', pssv: 'Pass' },
};
const NOMINAL = ['Animacy', 'Case', 'Gender', 'Number'];
const FEATURES_OF: Readonly<Record<string, readonly string[]>> = {
  NOUN: NOMINAL,
  PROPN: NOMINAL,
  DET: NOMINAL,
  NUM: NOMINAL,
  PRON: [...NOMINAL, 'Person'],
  ADJ: [...NOMINAL, 'Degree', 'NumType', 'Variant'],
  ADV: ['Degree'],
  VERB: Object.keys(FEATURES),
  AUX: Object.keys(FEATURES),
};
const CASES = ['Nom', 'Gen', 'Dat', 'Acc', 'Ins', 'Loc', 'Voc'];
const GENDERS = ['Masc', 'Fem', 'Neut'];
const NAMES = ['Name', 'Surn', 'Patr', 'Geox', 'Orgn', 'Trad'];
const MARKERS = [...NAMES, 'Apro', 'Anum', 'Subx', 'Prnt', 'Prdx', 'Abbr', 'Fixd', 'Adjx', 'pssv', 'Poss'];
const RARE = ['Arch', 'Infr', 'Slng', 'Erro', 'Dist', 'Litr'];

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
const COORDINATORS = new Set('и а но или иль либо да ни то зато однако причем притом'.split(' '));
const VERB_KINDS: Readonly<Record<string, string>> = {
  Inf: 'infinitive',
  Part: 'participle',
  Conv: 'gerund',
};

/** The UPOS tags that a word with this OpenCorpora tag can have. */
export function possibleUpos(tag: Grammemes, lemma: string): readonly string[] {
  if (tag.POS === 'NOUN') return NAMES.some((name) => tag[name]) ? ['PROPN'] : ['NOUN'];
  if (tag.POS === 'CONJ') return COORDINATORS.has(lemma) ? ['CCONJ'] : tag.Prnt ? ['ADV'] : ['SCONJ'];
  if (tag.Apro) return lemma === 'который' ? ['PRON'] : tag.Subx ? ['DET', 'PRON'] : ['DET'];
  return lemma === 'быть' ? ['AUX', 'VERB'] : (UPOS[tag.POS] ?? ['X']);
}

function morphologyOf(upos: string, tag: Grammemes): Record<string, string> {
  const morphology: Record<string, string> = {};
  // The possessives его, её and их stand for every case at once.
  for (const feature of tag.Apro && tag.Fixd ? [] : (FEATURES_OF[upos] ?? [])) {
    const grammeme = Object.keys(FEATURES[feature]).find((name) => tag[name] === true);
    if (grammeme) morphology[feature] = FEATURES[feature][grammeme];
  }
  if (upos === 'ADJ' || upos === 'ADV') morphology.Degree ??= 'Pos';
  if (tag.POS === 'PRED') delete morphology.Tense;
  return morphology;
}

export function createTag(upos: string, morphology: Record<string, string>, origin: string): Tag {
  const { Case, Gender, Mood, Variant, VerbForm } = morphology;
  const kind = Variant ? 'short' : Mood === 'Imp' ? 'imperative' : VERB_KINDS[VerbForm];
  const wordClass = WORD_CLASSES.indexOf(`${upos}.${kind}`);
  return {
    upos,
    morphology,
    wordClass: wordClass < 0 ? WORD_CLASSES.indexOf(upos) : wordClass,
    origin: hashString(origin)[0],
    case: CASES.indexOf(Case) + 1,
    number: ['Sing', 'Plur'].indexOf(morphology.Number) + 1,
    gender: Case ? GENDERS.indexOf(Gender) + 1 : 0,
  };
}

const converted = new Map<Grammemes, Map<string, Tag>>();
const distinct = new Map<string, Tag>();

/** Equal tags are one object. */
export function convertTag(source: Grammemes, upos: string): Tag {
  let byUpos = converted.get(source);
  if (!byUpos) converted.set(source, (byUpos = new Map()));
  let tag = byUpos.get(upos);
  if (tag) return tag;
  const markers = MARKERS.filter((marker) => source[marker]);
  const origin = [source.POS, ...markers, RARE.some((marker) => source[marker])].join();
  const morphology = morphologyOf(upos, source);
  const key = JSON.stringify([upos, origin, morphology]);
  tag = distinct.get(key) ?? createTag(upos, morphology, origin);
  distinct.set(key, tag);
  byUpos.set(upos, tag);
  return tag;
}
