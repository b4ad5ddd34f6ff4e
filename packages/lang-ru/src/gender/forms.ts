import type { AnnotatedWord, Sentence } from '@stylome/core';
import { foldedLemma } from '../parts-of-speech.js';
import { isFiniteVerb, isNoun, type Phrase } from '../phrases.js';
import { listByWord, wordSet } from '../word-lists.js';

export type FormKind = 'verb' | 'adjective' | 'pronoun' | 'noun';

/** A word that takes its gender from the person that it speaks of. */
export interface GenderedForm {
  readonly kind: FormKind;
  /** `Fem` or `Masc`; undefined where either could say it, as in "был молодой" and "была молодой". */
  readonly gender: string | undefined;
  /** `subject`: it agrees with whatever the subject is. `linked`: it counts only if that is я. `writer`: it stands by мне. */
  readonly agreesWith: 'subject' | 'linked' | 'writer';
}

const SELF = listByWord({ Fem: 'сама одна', Masc: 'сам один' });
const OBLIQUE_SELF = listByWord({
  Fem: 'самой саму одной одну',
  Masc: 'самому самого самим одному одного одним',
});
const COPULAS = wordSet(`
  быть бывать стать становиться оказаться оказываться остаться оставаться казаться выглядеть являться
  чувствовать почувствовать ощущать считать родиться вырасти расти работать`);
/** Verbs that take a state in the nominative: пришла уставшая, сижу довольный. */
const STATE_VERBS = wordSet('прийти приходить вернуться приехать ходить сидеть лежать проснуться уйти');
/** Most masculine nouns serve women too (я врач, я человек); these do not. */
const MEN = wordSet(`
  мужчина мужик парень пацан мальчик мальчишка юноша муж отец папа сын брат дед дедушка дядя внук жених
  холостяк вдовец дурак старик`);
const EITHER_SEX = wordSet(`
  сирота коллега умница судья глава жертва зануда соня сова пьяница убийца скотина сволочь тварь свинья
  собака личность душа натура звезда бедняга трудяга работяга неряха левша правша сладкоежка одиночка`);

export function isMe({ lemma, upos }: AnnotatedWord): boolean {
  return upos === 'PRON' && lemma === 'я';
}

function isModifier({ upos, morphology }: AnnotatedWord): boolean {
  return upos === 'DET' || ((upos === 'ADJ' || upos === 'VERB') && morphology.Case !== undefined);
}

/** Whether a noun that the word could describe comes after it. */
function precedesNoun(sentence: Sentence, index: number): boolean {
  let next = index + 1;
  while (
    next < index + 4 &&
    next < sentence.length &&
    (isModifier(sentence[next]) || sentence[next].lemma === 'же')
  )
    next++;
  return next < sentence.length && isNoun(sentence[next]);
}

/** The я or the verb that a predicate hangs on, across adverbs, particles, a dash and other modifiers. */
function linkBefore(sentence: Sentence, index: number): AnnotatedWord | undefined {
  for (let at = index - 1; at >= 0 && at >= index - 7; at--) {
    const word = sentence[at];
    const { upos, lemma, form } = word;
    const joinsModifiers = (upos === 'CCONJ' || form === ',') && at > 0 && isModifier(sentence[at - 1]);
    const isDash = upos === 'PUNCT' && '—–-'.includes(form);
    if (
      !(
        upos === 'ADV' ||
        upos === 'PART' ||
        lemma === 'себя' ||
        lemma === 'бы' ||
        isDash ||
        joinsModifiers ||
        isModifier(word)
      )
    )
      return word;
  }
  return undefined;
}

function fullAdjectiveGender(form: string, lemma: string, afterVerb: boolean): string | undefined {
  if (/[ая]я(ся)?$/.test(form)) return 'Fem';
  if (/[ыи][йм](ся)?$/.test(form)) return 'Masc';
  if (form !== lemma) return 'Fem';
  return afterVerb ? undefined : 'Masc';
}

function nominalPredicate(sentence: Sentence, index: number): GenderedForm | undefined {
  const word = sentence[index];
  const link = linkBefore(sentence, index);
  if (!link) return undefined;
  const afterCopula = COPULAS.has(link.lemma);
  const afterMe = isMe(link) && link.morphology.Case === 'Nom';
  if (!afterMe && !afterCopula && !STATE_VERBS.has(link.lemma)) return undefined;
  const { Animacy, Case, Gender } = word.morphology;
  const form = foldedLemma(word.form);
  const ending = afterCopula ? /([ая]я|[ыиое]й|[ыи]м)(ся)?$/ : /([ая]я|[ыио]й)(ся)?$/;
  const lemma = foldedLemma(word.lemma);
  if (word.upos !== 'NOUN' || /([ыо]й|ая|[щш]ий)$/.test(lemma)) {
    if (!ending.test(form) || precedesNoun(sentence, index) || (word.upos === 'NOUN' && Animacy !== 'Anim'))
      return undefined;
    if (word.upos === 'DET' && lemma !== 'такой' && lemma !== 'самый' && lemma !== 'другой') return undefined;
    return { kind: 'adjective', gender: fullAdjectiveGender(form, lemma, !afterMe), agreesWith: 'linked' };
  }
  if (Animacy !== 'Anim' || !(afterMe ? Case === 'Nom' : afterCopula && (Case === 'Ins' || Case === 'Nom')))
    return undefined;
  // In "я думаю была мама" and "у меня была сестра" the noun is the subject.
  if (
    Case === 'Nom' &&
    !afterMe &&
    !sentence.slice(Math.max(0, index - 4), index).some(({ form: one }) => one === 'я' || one === 'Я')
  )
    return undefined;
  const gender = MEN.has(lemma) ? 'Masc' : Gender === 'Fem' && !EITHER_SEX.has(lemma) ? 'Fem' : undefined;
  return { kind: 'noun', gender, agreesWith: 'linked' };
}

function standsByMe(sentence: Sentence, index: number, { opening, end }: Phrase): boolean {
  if (sentence[index - 1]?.upos === 'ADP') return false;
  const next = sentence[index + 1];
  if (
    next &&
    (isModifier(next) || (isNoun(next) && next.morphology.Case === sentence[index].morphology.Case))
  )
    return false;
  const isDative = /(ой|ому)$/.test(sentence[index].form);
  for (let at = Math.max(opening, index - (isDative ? 3 : 1)); at < Math.min(end, index + 2); at++) {
    const { Case } = sentence[at].morphology;
    if (
      isMe(sentence[at]) &&
      (at === index - 1 ? Case !== 'Nom' : isDative && /^мне$/i.test(sentence[at].form))
    )
      return true;
  }
  return false;
}

export function genderedForm(sentence: Sentence, index: number, phrase: Phrase): GenderedForm | undefined {
  const word = sentence[index];
  const { upos, lemma, morphology } = word;
  if (
    lemma === 'сам' ||
    lemma === 'один' ||
    (lemma === 'самый' && OBLIQUE_SELF.has(foldedLemma(word.form)))
  ) {
    const form = foldedLemma(word.form);
    if (OBLIQUE_SELF.has(form) && standsByMe(sentence, index, phrase)) {
      return { kind: 'pronoun', gender: OBLIQUE_SELF.get(form), agreesWith: 'writer' };
    }
    const gender = SELF.get(form);
    const next = sentence[index + 1];
    const describesNoun =
      precedesNoun(sentence, index) && (form === 'один' || next.morphology.Case === 'Nom');
    const countsThings =
      lemma === 'один' &&
      (sentence[index - 1]?.upos === 'ADP' || (next?.lemma === 'из' && !isMe(sentence[index - 1] ?? word)));
    if (gender)
      return describesNoun || countsThings ? undefined : { kind: 'pronoun', gender, agreesWith: 'linked' };
    if (lemma !== 'самый') return undefined;
  }
  if (upos === 'ADV')
    return lemma === 'замужем' ? { kind: 'adjective', gender: 'Fem', agreesWith: 'linked' } : undefined;
  if (upos !== 'VERB' && upos !== 'AUX' && upos !== 'ADJ' && upos !== 'DET' && upos !== 'NOUN')
    return undefined;
  if (morphology.Number !== 'Sing') return undefined;
  if (morphology.Variant !== 'Short' && !isFiniteVerb(word)) return nominalPredicate(sentence, index);
  const gender = morphology.Gender;
  if (gender !== 'Fem' && gender !== 'Masc') return undefined;
  return { kind: morphology.Variant ? 'adjective' : 'verb', gender, agreesWith: 'subject' };
}
