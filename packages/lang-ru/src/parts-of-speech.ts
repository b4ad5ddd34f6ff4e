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

const BY_UPOS: ReadonlyMap<string, number> = new Map(
  Object.entries({
    ...{ NOUN: Part.noun, PROPN: Part.noun, ADJ: Part.adj, VERB: Part.verb, AUX: Part.verb, NUM: Part.num },
    ...{ PRON: Part.pron, DET: Part.pronadj, ADV: Part.adv, ADP: Part.prep, CCONJ: Part.conj },
    ...{ SCONJ: Part.conj, PART: Part.ptcl, INTJ: Part.intj, PUNCT: Part.mark, SYM: Part.mark },
  }),
);

// Treebanks differ on these, so they go by lemma.
const PRONOMINAL_ADJECTIVES = wordSet('сам самый другой иной который');
const PRONOMINAL_ADVERBS = wordSet(`
  где куда откуда когда как почему зачем отчего здесь тут там туда сюда оттуда отсюда тогда так потому
  поэтому оттого затем потом всегда везде всюду повсюду отовсюду иногда иначе никогда нигде никуда ниоткуда
  никак негде некуда некогда незачем по-моему по-твоему по-своему по-нашему по-вашему по-другому`);
export const INDEFINITE: RegExp = /^кое-|-(то|нибудь|либо)$/;

/** A lemma as word lists have it. A source's own lemmas may have capitals, ё and stress marks. */
export const foldedLemma: (lemma: string) => string = memoise(foldWord);

const isPronominalAdverb = memoise((lemma) =>
  PRONOMINAL_ADVERBS.has(foldWord(lemma).replace(INDEFINITE, '')),
);

export function partOf({ upos, lemma }: AnnotatedWord): number {
  const part = BY_UPOS.get(upos) ?? Part.other;
  if (part === Part.adv) return isPronominalAdverb(lemma) ? Part.pronadv : part;
  if (part === Part.adj || part === Part.pron) return PRONOMINAL_ADJECTIVES.has(lemma) ? Part.pronadj : part;
  return upos === 'AUX' && (lemma === 'бы' || lemma === 'б') ? Part.ptcl : part;
}
