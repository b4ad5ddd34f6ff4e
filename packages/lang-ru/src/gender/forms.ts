import type { AnnotatedWord, Sentence } from '@stylome/core';
import { foldedLemma } from '../parts-of-speech.js';
import { isNoun, type Phrase } from '../phrases.js';
import { listByWord, wordSet } from '../word-lists.js';

/** A word that takes its gender from the person that it speaks of. */
export interface GenderedForm {
  readonly place: number;
  readonly kind: 'verb' | 'adjective' | 'pronoun' | 'noun';
  /** `Fem` or `Masc`; undefined where either could say it, as in "я врач". */
  readonly gender: string | undefined;
  /** The clause's subject; the я or the verb that it hangs on; or the мне or меня beside it. */
  readonly agreesWith: 'subject' | 'link' | 'writer';
}

const SELF = listByWord({ Fem: 'сама одна', Masc: 'сам один' });
const OBLIQUE_SELF = listByWord({
  Fem: 'самой саму одной одну',
  Masc: 'самому самого самим одному одного одним',
});
const COPULAS = wordSet(`
  быть бывать стать становиться оказаться оказываться остаться оставаться казаться выглядеть являться
  родиться вырасти расти работать себя`);
/** Verbs that take a state in the nominative: пришла уставшая, сижу довольный. */
const STATE_VERBS = wordSet('прийти приходить вернуться приехать ходить сидеть лежать проснуться уйти');
/** Most masculine nouns serve women too (я врач, я человек); these do not. */
const MEN = wordSet(`
  мужчина мужик парень пацан мальчик мальчишка юноша муж отец папа сын брат дед дедушка дядя внук жених
  холостяк вдовец дурак старик`);
const EITHER_SEX = wordSet(`
  сирота коллега умница судья глава жертва зануда соня сова пьяница убийца скотина сволочь тварь свинья
  собака личность душа натура звезда бедняга трудяга работяга неряха левша правша сладкоежка одиночка`);
const PREDICATIVE_DETERMINERS = wordSet('такой самый другой');
const REACH = 7;

export function isMe({ lemma, upos }: AnnotatedWord): boolean {
  return upos === 'PRON' && lemma === 'я';
}

function isModifier({ upos, morphology }: AnnotatedWord): boolean {
  return upos === 'DET' || ((upos === 'ADJ' || upos === 'VERB') && morphology.Case !== undefined);
}

/** Whether a noun that the word could describe comes after it. */
export function precedesNoun(sentence: Sentence, place: number): boolean {
  for (let at = place + 1; at < sentence.length && at < place + REACH; at++) {
    const word = sentence[at];
    if (isNoun(word)) return true;
    const joins = (word.lemma === 'и' || word.form === ',') && isModifier(sentence[at + 1] ?? word);
    if (!isModifier(word) && !joins && word.lemma !== 'же') break;
  }
  return false;
}

/** The word that a predicate hangs on, across adverbs, particles, a dash and other modifiers. */
function linkBefore(sentence: Sentence, place: number): AnnotatedWord | undefined {
  for (let at = place - 1; at >= 0 && at >= place - REACH; at--) {
    const word = sentence[at];
    const { upos, form } = word;
    if (upos === 'ADV' || upos === 'PART' || word.lemma === 'бы' || isModifier(word)) continue;
    if (upos !== 'PUNCT' && upos !== 'CCONJ') return word;
    if (upos === 'CCONJ' || form === ',' ? at === 0 || !isModifier(sentence[at - 1]) : !'—–-'.includes(form))
      break;
  }
  return undefined;
}

/** By the ending, which is surer than the tagger's case. "Был молодой" and "была молодой" are both said. */
function adjectiveGender(form: string, lemma: string, hasVerb: boolean): string | undefined {
  if (/[ая]я(ся)?$/.test(form)) return 'Fem';
  if (/[ыи][йм](ся)?$/.test(form)) return 'Masc';
  if (form !== lemma) return 'Fem';
  return hasVerb ? undefined : 'Masc';
}

/** Я такая счастливая, буду честным, я мама, работаю учительницей. */
function nominalPredicate(sentence: Sentence, place: number, { end }: Phrase): GenderedForm | undefined {
  const link = linkBefore(sentence, place);
  if (!link) return undefined;
  const afterMe = isMe(link) && link.morphology.Case === 'Nom';
  const afterCopula = COPULAS.has(link.lemma);
  if (!afterMe && !afterCopula && !STATE_VERBS.has(link.lemma)) return undefined;
  if (
    link.morphology.Person === '3' ||
    link.morphology.Gender === 'Neut' ||
    link.morphology.Number === 'Plur'
  )
    return undefined;
  const word = sentence[place];
  const { Animacy, Case, Gender } = word.morphology;
  const lemma = foldedLemma(word.lemma);
  // Я английский не знаю: a verb after the word has taken the я.
  const hasVerb =
    !afterMe ||
    sentence
      .slice(place + 1, Math.min(end, place + 4))
      .some(({ morphology }) => morphology.VerbForm === 'Fin');
  if (word.upos !== 'NOUN' || (Animacy === 'Anim' && /([нл]ый|ной|ая|[щш]ий)$/.test(lemma))) {
    const form = foldedLemma(word.form);
    const ending = afterCopula ? /([ая]я|[ыиое]й|[ыи]м)(ся)?$/ : /([ая]я|[ыио]й)(ся)?$/;
    if (!ending.test(form) || precedesNoun(sentence, place)) return undefined;
    if (word.upos === 'DET' && !PREDICATIVE_DETERMINERS.has(lemma)) return undefined;
    const gender = adjectiveGender(form, lemma, hasVerb);
    return {
      place,
      kind: 'adjective',
      gender: afterMe && hasVerb && gender !== 'Fem' ? undefined : gender,
      agreesWith: 'link',
    };
  }
  // In "у меня была сестра" the noun is the subject.
  const isPredicate = afterMe ? Case === 'Nom' && !hasVerb : afterCopula && Case === 'Ins';
  if (Animacy !== 'Anim' || !isPredicate) return undefined;
  const gender = MEN.has(lemma) ? 'Masc' : Gender === 'Fem' && !EITHER_SEX.has(lemma) ? 'Fem' : undefined;
  return { place, kind: 'noun', gender, agreesWith: 'link' };
}

/** Мне одной, меня самого, самой мне. */
function standsByMe(sentence: Sentence, place: number, { opening, end }: Phrase): boolean {
  const word = sentence[place];
  const next = sentence[place + 1];
  if (sentence[place - 1]?.upos === 'ADP') return false;
  if (next && (isModifier(next) || next.lemma === 'из' || (isNoun(next) && next.morphology.Case !== 'Nom')))
    return false;
  if (
    /(ой|ому)$/i.test(word.form) &&
    sentence
      .slice(Math.max(opening, place - 3), Math.min(end, place + 2))
      .some(({ form }) => /^мне$/i.test(form))
  )
    return true;
  return place > 0 && isMe(sentence[place - 1]) && sentence[place - 1].morphology.Case !== 'Nom';
}

/** Я сама, живу один, мне одной. */
function selfForm(sentence: Sentence, place: number, phrase: Phrase): GenderedForm | undefined {
  const form = foldedLemma(sentence[place].form);
  if (OBLIQUE_SELF.has(form)) {
    return standsByMe(sentence, place, phrase)
      ? { place, kind: 'pronoun', gender: OBLIQUE_SELF.get(form), agreesWith: 'writer' }
      : undefined;
  }
  const gender = SELF.get(form);
  const previous = sentence[place - 1];
  const next = sentence[place + 1];
  if (!gender || (precedesNoun(sentence, place) && (form === 'один' || next.morphology.Case === 'Nom')))
    return undefined;
  if (form.startsWith('од')) {
    const afterMe = previous !== undefined && isMe(previous);
    if (previous?.upos === 'ADP' || previous?.lemma === 'еще' || (next?.lemma === 'из' && !afterMe))
      return undefined;
    // Купила один, and not two.
    const link = linkBefore(sentence, place);
    if (form === 'один' && link?.morphology.Gender === 'Fem') return undefined;
  }
  return { place, kind: 'pronoun', gender, agreesWith: 'link' };
}

export function genderedForm(sentence: Sentence, place: number, phrase: Phrase): GenderedForm | undefined {
  const { upos, lemma, morphology } = sentence[place];
  if (upos === 'ADV')
    return lemma === 'замужем'
      ? { place, kind: 'adjective', gender: 'Fem', agreesWith: 'subject' }
      : undefined;
  if (morphology.Number !== 'Sing') return undefined;
  const { Case, Gender: gender } = morphology;
  if (Case === undefined || morphology.Variant) {
    if ((gender !== 'Fem' && gender !== 'Masc') || isNoun(sentence[place])) return undefined;
    return { place, kind: morphology.Variant ? 'adjective' : 'verb', gender, agreesWith: 'subject' };
  }
  if (upos === 'NOUN')
    return morphology.Animacy === 'Anim' ? nominalPredicate(sentence, place, phrase) : undefined;
  if (upos === 'PROPN') return undefined;
  if (lemma === 'сам' || lemma === 'один') return selfForm(sentence, place, phrase);
  if (upos === 'PRON') return undefined;
  return (
    (lemma === 'самый' ? selfForm(sentence, place, phrase) : undefined) ??
    nominalPredicate(sentence, place, phrase)
  );
}
