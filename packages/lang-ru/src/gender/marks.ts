import type { AnnotatedWord, Passage, Sentence } from '@stylome/core';
import { memoise } from '../memoise.js';
import { foldedLemma } from '../parts-of-speech.js';
import { isFiniteVerb, isNoun, type Phrase, phrasesOf } from '../phrases.js';
import type { Dictionary } from '../tagger/dictionary.js';
import { wordSet } from '../word-lists.js';
import { type GenderedForm, genderedForm, isMe } from './forms.js';
import { findSpeech } from './speech.js';

/**
 * Whose gender a form shows: the writer's, with я or a first-person verb in the sentence (`stated`) or
 * without (`implied`); that of another subject in the sentence (`other`); or it cannot be told.
 */
export type Owner = 'stated' | 'implied' | 'other' | 'unclear';

export interface Mark extends GenderedForm {
  readonly word: AnnotatedWord;
  readonly owner: Owner;
}

interface Subject {
  readonly place: number;
  readonly isWriter: boolean;
  readonly isPerson: boolean;
  /** Undefined until something shows it. */
  gender: string | undefined;
}

/** What people say of themselves in letters and posts, with no pronoun, whoever was named before. */
const SELF_REPORTS = wordSet(`
  рад согласный благодарный признательный уверенный уверить соскучиться извиниться вынудить вынужденный`);
/** With no subject in sight, these speak of a thing or of someone else. */
const NOT_OF_ONESELF = wordSet(`
  понравиться нравиться случиться произойти закончиться кончиться начаться наступить настать получиться
  оказаться пригодиться подойти стоить сломаться состояться появиться исчезнуть пропасть прийтись достаться
  понадобиться порадовать впечатлить разочаровать удивить надоесть умереть скончаться погибнуть родиться
  нужный важный известный похожий возможный необходимый интересный доступный видный хороший удобный`);
const DURATIONS = wordSet('день вечер час год месяц раз ночь жизнь миг век сезон семестр путь');
/** How many sentences a named person stays the one that a bare verb speaks of. */
const TOPIC_SPAN = 3;
/** No subject is looked for further back than this many others. */
const MOST_SUBJECTS = 8;

const fits = ({ gender }: Subject, other: string | undefined): boolean =>
  !gender || !other || gender === other;

export function createMarkFinder(
  dictionary: Dictionary,
): (passage: Passage, sentences: readonly Sentence[]) => Mark[] {
  const isTransitive = memoise((lemma) =>
    dictionary.lookUp(foldedLemma(lemma)).some(({ tag }) => tag.all.has('tran')),
  );

  /** Where a thing's nominative and accusative are alike, the verb decides: зазвонил телефон, купил телефон. */
  function isSubjectNoun(sentence: Sentence, place: number, { opening, end }: Phrase): boolean {
    const { lemma, form, morphology } = sentence[place];
    const { Case, Animacy, Number: number } = morphology;
    if (Case !== 'Nom' && Case !== 'Acc') return Case === undefined;
    if (Animacy === 'Anim' || number !== 'Sing' || /[аяую]$/.test(form)) return Case === 'Nom';
    let before = place - 1;
    while (before >= opening && (sentence[before].upos === 'ADJ' || sentence[before].upos === 'DET'))
      before--;
    const words = sentence.slice(Math.max(opening, place - 8), Math.min(end, place + 8));
    const verb = words.find(isFiniteVerb);
    if (
      sentence[before]?.upos === 'ADP' ||
      words.some((word) => isMe(word) && word.morphology.Case === 'Nom')
    )
      return false;
    if (!verb) return Case === 'Nom';
    if (
      words.some(({ morphology: { VerbForm } }) => VerbForm === 'Inf') &&
      verb.start < sentence[place].start
    )
      return false;
    if (!isTransitive(verb.lemma)) return Case === 'Nom' || !DURATIONS.has(lemma);
    const hasObject = words.some(
      (word) =>
        word !== sentence[place] && word.morphology.Case === 'Acc' && (word.upos === 'PRON' || isNoun(word)),
    );
    return Case === 'Nom' && (hasObject || verb.start > sentence[place].start);
  }

  function subjectAt(sentence: Sentence, place: number, phrase: Phrase): Subject | undefined {
    const word = sentence[place];
    const { Animacy, Case, Gender, Number: number, Person } = word.morphology;
    if (isFiniteVerb(word)) {
      if (number !== 'Sing' || !Person || word.morphology.Mood === 'Imp') return undefined;
      return Person === '3'
        ? undefined
        : { place, isWriter: Person === '1', isPerson: true, gender: undefined };
    }
    if (
      word.upos === 'PRON' ||
      (word.upos === 'DET' &&
        place + 1 < phrase.end &&
        isFiniteVerb(sentence[place + 1]) &&
        word.lemma !== 'сам' &&
        word.lemma !== 'один')
    ) {
      const isRelative =
        word.lemma === 'который' && word.form.endsWith('ый') && !isMe(sentence[place + 1] ?? word);
      if ((Case !== 'Nom' && !isRelative) || number === 'Plur' || Gender === 'Neut') return undefined;
      return { place, isWriter: isMe(word), isPerson: true, gender: Gender };
    }
    if (word.upos === 'X') return { place, isWriter: false, isPerson: false, gender: undefined };
    if (!isNoun(word) || number === 'Plur' || !isSubjectNoun(sentence, place, phrase)) return undefined;
    return { place, isWriter: false, isPerson: Animacy === 'Anim', gender: Gender };
  }

  /** The nearest subject in the form's own phrase, one before it first. */
  function localSubject(
    subjects: readonly Subject[],
    place: number,
    gender: string | undefined,
    sentence: Sentence,
  ): Subject | undefined {
    // "Врач сказала": within a phrase, a person of either grammatical gender will do.
    const fitting = subjects.filter(
      (one) =>
        one.place !== place &&
        (fits(one, gender) || (one.isPerson && !one.isWriter && isNoun(sentence[one.place]))),
    );
    const before = fitting.findLast((one) => one.place < place);
    const after = fitting.find((one) => one.place > place);
    // "Я думаю пришла весна": a verb that has its own subject leaves the next one to a later noun.
    if (
      before &&
      after &&
      isFiniteVerb(sentence[before.place]) &&
      before.place !== place &&
      isFiniteVerb(sentence[place])
    )
      return after;
    // "Машу я видел": я wins over a noun that only looks nominative.
    if (
      before &&
      !before.isWriter &&
      after?.isWriter &&
      after.place === place + 1 &&
      !isFiniteVerb(sentence[after.place])
    )
      return before.isPerson && !isNoun(sentence[before.place]) ? before : after;
    return before ?? after;
  }

  return ({ text }, sentences) => {
    const speech = findSpeech(text);
    const marks: Mark[] = [];
    let topic: { subject: Subject; sentence: number } | undefined;
    let things: Subject[] = [];

    sentences.forEach((sentence, number) => {
      const earlier: Subject[] = [];
      const isQuestion = sentence.slice(-2).some(({ form }) => form.includes('?'));
      if (topic && number - topic.sentence > TOPIC_SPAN) topic = undefined;

      function bareOwner({ lemma }: AnnotatedWord, gender: string | undefined): Owner {
        if (isQuestion) return 'unclear';
        if (SELF_REPORTS.has(lemma) || topic?.subject.isWriter) return 'implied';
        if (topic && fits(topic.subject, gender)) return 'unclear';
        return things.some((thing) => thing.gender === gender) && !isTransitive(lemma)
          ? 'unclear'
          : 'implied';
      }

      for (const phrase of phrasesOf(sentence)) {
        const { opening, end } = phrase;
        const forms: [number, GenderedForm][] = [];
        const subjects: Subject[] = [];
        let hasPredicate = false;
        let actsOnMe = false;
        for (let place = opening; place < end; place++) {
          const word = sentence[place];
          const form = genderedForm(sentence, place, phrase);
          if (form) forms.push([place, form]);
          const subject = form ? undefined : subjectAt(sentence, place, phrase);
          if (subject && subjects.length < MOST_SUBJECTS) subjects.push(subject);
          hasPredicate ||= word.upos === 'VERB' || word.upos === 'AUX' || form !== undefined;
          actsOnMe ||=
            isMe(word) &&
            word.morphology.Case !== 'Nom' &&
            (sentence[place - 1]?.upos !== 'ADP' || sentence[place - 1].lemma !== 'для');
        }
        const isSpoken = speech[sentence[opening].start] === 1;
        for (const [place, form] of forms) {
          const word = sentence[place];
          const local = localSubject(subjects, place, form.gender, sentence);
          const isOfOthers = actsOnMe || NOT_OF_ONESELF.has(word.lemma);
          const subject =
            local ?? earlier.findLast((one) => fits(one, form.gender) && !(one.isWriter && isOfOthers));
          let owner: Owner;
          if (form.agreesWith === 'writer') owner = 'stated';
          else if (subject) owner = subject.isWriter ? 'stated' : 'other';
          else if (isOfOthers || form.agreesWith === 'linked') owner = 'unclear';
          else owner = bareOwner(word, form.gender);
          if (
            !local &&
            owner === 'other' &&
            SELF_REPORTS.has(word.lemma) &&
            isNoun(sentence[(subject as Subject).place])
          )
            owner = 'implied';
          if (subject?.isWriter && form.agreesWith === 'subject') subject.gender ??= form.gender;
          if (owner === 'implied' && !isSpoken)
            topic = {
              subject: { place, isWriter: true, isPerson: true, gender: undefined },
              sentence: number,
            };
          if (owner !== 'other' && speech[word.start]) owner = 'unclear';
          marks.push({ ...form, word, owner });
        }
        if (isSpoken) continue;
        earlier.push(...subjects);
        earlier.splice(0, earlier.length - MOST_SUBJECTS);
        const person = hasPredicate ? subjects.findLast(({ isPerson }) => isPerson) : undefined;
        if (person) topic = { subject: person, sentence: number };
      }
      things = earlier.filter(({ isPerson }) => !isPerson);
    });
    return marks;
  };
}
