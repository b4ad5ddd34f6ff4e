import { type AnnotatedWord, foldWord } from '@stylome/core';
import { memoise } from './memoise.js';
import { wordSet } from './word-lists.js';

/** The parts of speech of Russian school grammar, which the 2016 paper counts. */
export const Part = {
  noun: 0,
  adj: 1,
  verb: 2,
  num: 3,
  pron: 4,
  pronadj: 5,
  adv: 6,
  pronadv: 7,
  prep: 8,
  conj: 9,
  ptcl: 10,
  intj: 11,
  /** A foreign or unreadable word. */
  other: 12,
  /** A mark or a symbol: no word. */
  mark: 13,
} as const;

// Treebanks differ on these, so they go by lemma.
const PRONOMINAL_ADJECTIVES = wordSet('сам самый другой иной');
const PRONOMINAL_ADVERBS = wordSet(`
  где куда откуда когда как почему зачем отчего здесь тут там туда сюда оттуда отсюда тогда так потому
  поэтому оттого затем потом всегда везде всюду повсюду отовсюду иногда иначе никогда нигде никуда ниоткуда
  никак негде некуда некогда незачем по-моему по-твоему по-своему по-нашему по-вашему по-другому`);
/** Verbs in some treebanks and adverbs in others; adverbs here. */
export const PREDICATIVES: ReadonlySet<string> = wordSet(
  'надо нужно можно нельзя жаль пора некогда нечего нет нету',
);
export const INDEFINITE: RegExp = /^кое-|-(то|нибудь|либо)$/;

/** A lemma as word lists have it. A source's own lemmas may have capitals, ё and stress marks. */
export function foldedLemma(lemma: string): string {
  return /[^а-я.,-]/.test(lemma) ? foldWord(lemma) : lemma;
}

const isPronominalAdverb = memoise((lemma) =>
  PRONOMINAL_ADVERBS.has(foldedLemma(lemma).replace(INDEFINITE, '')),
);

export function partOf({ upos, lemma, morphology }: AnnotatedWord): number {
  switch (upos) {
    case 'PUNCT':
    case 'SYM':
      return Part.mark;
    case 'NOUN':
    case 'PROPN':
      return Part.noun;
    case 'VERB':
      return !morphology.VerbForm && PREDICATIVES.has(lemma) ? Part.adv : Part.verb;
    case 'PRON':
      return lemma === 'который' ? Part.pronadj : Part.pron;
    case 'ADP':
      return Part.prep;
    case 'CCONJ':
    case 'SCONJ':
      return Part.conj;
    case 'ADJ':
      return PRONOMINAL_ADJECTIVES.has(lemma) ? Part.pronadj : Part.adj;
    case 'ADV':
      return isPronominalAdverb(lemma) ? Part.pronadv : Part.adv;
    case 'PART':
      return Part.ptcl;
    case 'DET':
      return Part.pronadj;
    case 'AUX':
      return lemma === 'бы' || lemma === 'б' ? Part.ptcl : Part.verb;
    case 'NUM':
      return Part.num;
    default:
      return upos === 'INTJ' ? Part.intj : Part.other;
  }
}
