import type { AnnotatedWord, Sentence } from '@stylome/core';
import { foldedLemma } from '../parts-of-speech.js';
import { isFiniteVerb, isNoun, type Phrase } from '../phrases.js';
import { wordSet } from '../word-lists.js';
import { isMe, precedesNoun } from './forms.js';

export interface Subject {
  readonly place: number;
  readonly who: 'writer' | 'reader' | 'person' | 'thing';
  /** It shows only in a verb's ending: думаю, знаешь. */
  readonly isVerb: boolean;
  /** Undefined until something shows it. */
  gender: string | undefined;
}

export type TransitivityTest = (lemma: string) => boolean;

const TIMES = wordSet('день вечер час год месяц раз ночь жизнь миг век сезон семестр отпуск путь');
const VERBS_OF_TIME = wordSet('пройти проходить пролететь промчаться идти быть выдаться сложиться настать');
const REACH = 8;

/** Where a thing's nominative and accusative are alike, the verb decides: зазвонил телефон, купил телефон. */
function isThingSubject(
  sentence: Sentence,
  place: number,
  phrase: Phrase,
  isTransitive: TransitivityTest,
): boolean {
  const { lemma, morphology } = sentence[place];
  let before = place - 1;
  while (before > place - REACH && (sentence[before]?.upos === 'ADJ' || sentence[before]?.upos === 'DET'))
    before--;
  if (sentence[before]?.upos === 'ADP') return false;
  let verb: AnnotatedWord | undefined;
  let hasObject = false;
  for (let at = Math.max(phrase.opening, place - REACH); at < Math.min(phrase.end, place + REACH); at++) {
    const word = sentence[at];
    const { Case, VerbForm } = word.morphology;
    if ((Case === 'Nom' && isMe(word)) || (VerbForm === 'Inf' && at < place)) return false;
    if (VerbForm === 'Fin') verb ??= word;
    else if (at !== place && Case === 'Acc' && (word.upos === 'PRON' || isNoun(word))) hasObject = true;
  }
  if (!verb) return morphology.Case === 'Nom';
  if (TIMES.has(lemma)) return VERBS_OF_TIME.has(verb.lemma) ? lemma !== 'раз' : morphology.Case === 'Nom';
  if (!isTransitive(verb.lemma)) return true;
  return morphology.Case === 'Nom' && (hasObject || verb.start > sentence[place].start);
}

/** The word as a subject that a singular predicate could agree with, if it is one. */
export function subjectAt(
  sentence: Sentence,
  place: number,
  phrase: Phrase,
  isTransitive: TransitivityTest,
): Subject | undefined {
  const word = sentence[place];
  const { upos, lemma, morphology } = word;
  const as = (who: Subject['who'], gender?: string, isVerb = false): Subject => ({
    place,
    who,
    isVerb,
    gender,
  });
  if (upos === 'X') return as('thing');
  if (upos === 'PROPN' && morphology.Case === undefined) return as('person');
  if (morphology.Number !== 'Sing') return undefined;
  const { Case, Gender } = morphology;
  if (Case === undefined) {
    const { Person } = morphology;
    return isFiniteVerb(word) && Person && Person !== '3'
      ? as(Person === '1' ? 'writer' : 'reader', undefined, true)
      : undefined;
  }
  if (Gender === 'Neut' || (Case !== 'Nom' && Case !== 'Acc')) return undefined;
  if (isNoun(word)) {
    if (morphology.Animacy === 'Anim') return Case === 'Nom' ? as('person', Gender) : undefined;
    if (/[ую]$/.test(word.form)) return undefined;
    return /[ая]$/.test(word.form) || isThingSubject(sentence, place, phrase, isTransitive)
      ? as('thing', Gender)
      : undefined;
  }
  const isRelative =
    lemma === 'который' && foldedLemma(word.form) === lemma && !isMe(sentence[place + 1] ?? word);
  if (Case !== 'Nom' && !isRelative) return undefined;
  if (upos === 'PRON') return as(isMe(word) ? 'writer' : lemma === 'ты' ? 'reader' : 'person', Gender);
  // An adjective that stands for its noun: каждый готов, одна из них решила.
  const verbFollows = sentence
    .slice(place + 1, Math.min(phrase.end, place + 4))
    .some((next) => isFiniteVerb(next) || next.morphology.Variant);
  return upos !== 'VERB' && verbFollows && !precedesNoun(sentence, place) ? as('person', Gender) : undefined;
}

export function fits(subject: Subject, gender: string | undefined): boolean {
  return !subject.gender || !gender || subject.gender === gender;
}

/** The subject of the form at `place` among those of its own phrase: the nearest, one before it first. */
export function ownSubject(
  sentence: Sentence,
  subjects: readonly Subject[],
  place: number,
  gender: string | undefined,
): Subject | undefined {
  let before: Subject | undefined;
  let after: Subject | undefined;
  for (const subject of subjects) {
    // Врач сказала: a noun for a person may take either gender.
    if (!fits(subject, gender) && !(subject.who === 'person' && isNoun(sentence[subject.place]))) continue;
    if (subject.place < place) before = subject;
    else after ??= subject;
  }
  if (!before || !after) return before ?? after;
  // Я думаю пришла весна: the first verb has used its subject up.
  if (before.isVerb && isFiniteVerb(sentence[place])) return after;
  // Мать любил я: я wins over a noun that only looks nominative.
  const isInverted = after.who === 'writer' && !after.isVerb && after.place === place + 1;
  return isInverted && isNoun(sentence[before.place]) ? after : before;
}
