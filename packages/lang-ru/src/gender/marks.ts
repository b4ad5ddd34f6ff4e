import type { AnnotatedWord, Passage, Sentence } from '@stylome/core';
import { memoise } from '../memoise.js';
import { foldedLemma } from '../parts-of-speech.js';
import { type Phrase, phrasesOf } from '../phrases.js';
import type { Dictionary } from '../tagger/dictionary.js';
import { wordSet } from '../word-lists.js';
import { type GenderedForm, genderedForm, isMe } from './forms.js';
import { findSpeech } from './speech.js';
import { fits, ownSubject, type Subject, subjectAt, type TransitivityTest } from './subjects.js';

/**
 * Whose gender a form shows. It is the writer's if я or a first-person verb stands in its own phrase
 * (`stated`) or earlier in its sentence (`carried`), or if the pronoun is dropped (`implied`).
 */
type Owner = 'stated' | 'carried' | 'implied' | 'other' | 'unclear';

export interface Mark extends GenderedForm {
  readonly word: AnnotatedWord;
  readonly owner: Owner;
}

/** What people say of themselves with no pronoun, whoever was named in an earlier sentence. */
const SELF_REPORTS = wordSet(`
  рад согласный благодарный признательный уверенный уверить соскучиться вынудить вынужденный`);
/** The other short forms that speak of the writer when they have no subject. */
const STATES = wordSet(`
  довольный недовольный счастливый готовый должен виноватый правый неправый женатый беременный живой здоровый
  больной голодный свободный знакомый сытый горячий склонный занять занятый занятой влюбить влюбленный удивить
  удивленный разочаровать разочарованный расстроить расстроенный огорчить огорченный поразить восхитить
  шокировать возмутить возмущенный убедить убежденный обязать обязанный намеренный намерен настроить тронуть`);
/** With no subject of their own, these speak of a thing or of someone else. */
const NOT_OF_ONESELF = wordSet(`
  понравиться нравиться случиться произойти закончиться кончиться начаться наступить настать получиться
  оказаться пригодиться стоить сломаться состояться появиться исчезнуть прийтись достаться понадобиться
  порадовать впечатлить разочаровать удивить надоесть умереть скончаться погибнуть выдаться сложиться
  подорожать подешеветь прослужить`);
const THANKS = wordSet('спасибо благодарить молодец умница');
/** No more subjects than this are kept in view. */
const MOST_SUBJECTS = 8;

/** Reads one document's sentences in order, keeping track of who is spoken of. */
class Attributor {
  readonly marks: Mark[] = [];
  private readonly speech: Uint8Array;
  private readonly isTransitive: TransitivityTest;
  private sentence: Sentence = [];
  private number = 0;
  /** The subjects of this sentence so far, and those of the last one. */
  private earlier: Subject[] = [];
  private lastSentence: Subject[] = [];
  private hadPredicate = false;
  /** A я that has had no predicate yet: "я, когда пришёл поезд, уснул". */
  private waiting: Subject | undefined;
  /** The last sentence whose subject was the writer, a man or a woman. */
  private readonly lastSeen: Record<string, number> = { writer: -2, Masc: -2, Fem: -2 };

  constructor(text: string, isTransitive: TransitivityTest) {
    this.speech = findSpeech(text);
    this.isTransitive = isTransitive;
  }

  read(sentence: Sentence): void {
    this.sentence = sentence;
    this.number++;
    this.lastSentence = this.hadPredicate ? this.earlier : [];
    this.hadPredicate = false;
    this.earlier = [];
    this.waiting = undefined;
    for (const phrase of phrasesOf(sentence)) this.readPhrase(phrase);
  }

  private readPhrase(phrase: Phrase): void {
    const { sentence, speech } = this;
    const { first, opening, end } = phrase;
    const forms: GenderedForm[] = [];
    const subjects: Subject[] = [];
    let hasPredicate = false;
    let actsOnMe = false;
    for (let place = opening; place < end; place++) {
      const word = sentence[place];
      if (word.upos === 'ADP' || word.upos === 'PUNCT' || word.upos === 'PART') continue;
      const form = genderedForm(sentence, place, phrase);
      const subject = form ? undefined : subjectAt(sentence, place, phrase, this.isTransitive);
      if (form) forms.push(form);
      else if (subject && subjects.length < MOST_SUBJECTS) subjects.push(subject);
      else if (isMe(word) && sentence[place - 1]?.lemma !== 'для') actsOnMe = true;
      hasPredicate ||= form !== undefined || word.upos === 'VERB' || word.upos === 'AUX';
    }
    // Спасибо, что выслушал.
    if (
      first > 0 &&
      sentence[opening].lemma === 'что' &&
      sentence.slice(Math.max(0, first - 3), first).some(({ lemma }) => THANKS.has(lemma))
    ) {
      this.earlier.push({ place: first, who: 'reader', isVerb: false, gender: undefined });
    }

    for (const form of forms) {
      const word = sentence[form.place];
      let owner = this.ownerOf(form, subjects, actsOnMe);
      if (owner !== 'other' && speech[word.start]) owner = 'unclear';
      if (owner === 'implied') this.lastSeen.writer = this.number;
      this.marks.push({
        place: form.place,
        kind: form.kind,
        gender: form.gender,
        agreesWith: form.agreesWith,
        word,
        owner,
      });
    }
    if (hasPredicate && subjects.length === 0) this.waiting = undefined;
    this.hadPredicate ||= hasPredicate;
    for (const subject of subjects) {
      if (speech[sentence[subject.place].start]) continue;
      // In "Прости, забыла" and "Знаешь, устал" the first verb has a subject of its own.
      if (subject.who !== 'reader' || !subject.isVerb) this.remember(subject, hasPredicate, end - opening);
    }
  }

  private remember(subject: Subject, hasPredicate: boolean, phraseLength: number): void {
    if (this.earlier.push(subject) > MOST_SUBJECTS) this.earlier.shift();
    if (subject.who === 'writer') {
      this.lastSeen.writer = this.number;
      this.waiting = hasPredicate ? this.waiting : subject;
    }
    // A short phrase with no verb is a greeting: "Дорогая Маша!"
    const isNamed = subject.who === 'person' && (hasPredicate || phraseLength > 3);
    if (isNamed && subject.gender) this.lastSeen[subject.gender] = this.number;
  }

  private ownerOf(form: GenderedForm, subjects: readonly Subject[], actsOnMe: boolean): Owner {
    const { place, gender, kind, agreesWith } = form;
    if (agreesWith === 'writer') return 'stated';
    const own = ownSubject(this.sentence, subjects, place, gender);
    if (own) {
      if (own.who === 'writer' && agreesWith === 'subject') own.gender ??= gender;
      // A thing may be the object: диплом начал писать.
      return own.who === 'writer' ? 'stated' : own.who === 'thing' ? 'unclear' : 'other';
    }
    if (agreesWith === 'link') {
      // Была одна, стала мамой: as the verb, so its complement.
      const last = this.marks.at(-1);
      if (
        last &&
        last.word.start >= this.sentence[Math.max(0, place - 4)].start &&
        last.gender === (gender ?? last.gender)
      )
        return last.owner;
      return 'unclear';
    }
    const lemma = foldedLemma(this.sentence[place].lemma);
    const isOfOthers = actsOnMe || (kind === 'verb' && NOT_OF_ONESELF.has(lemma));
    const isState = kind === 'verb' || SELF_REPORTS.has(lemma) || STATES.has(lemma);
    const subject = this.waiting ?? this.earlier.findLast((one) => fits(one, gender));
    if (subject?.who === 'writer') {
      if (subject !== this.waiting && (isOfOthers || (subject.isVerb && !isState))) return 'unclear';
      subject.gender ??= gender;
      return 'carried';
    }
    // Маша, рада тебя видеть.
    const isAddressed =
      subject &&
      SELF_REPORTS.has(lemma) &&
      subject.place < 3 &&
      this.sentence[subject.place + 1]?.form === ',';
    if (subject && !(isAddressed && subject.who !== 'reader')) {
      const isSure =
        subject.who !== 'thing' && this.hadPredicate && this.earlier.every(({ who }) => who !== 'writer');
      return isSure ? 'other' : 'unclear';
    }
    return !isOfOthers && isState && this.isImplied(lemma, gender as string) ? 'implied' : 'unclear';
  }

  /** Whether a predicate with no subject in its sentence speaks of the writer. */
  private isImplied(lemma: string, gender: string): boolean {
    const { lastSeen, number, sentence } = this;
    if (sentence.slice(-2).some(({ form }) => form.includes('?'))) return false;
    if (SELF_REPORTS.has(lemma)) return true;
    if (lastSeen[gender] >= number - 1 || lastSeen[gender] > lastSeen.writer) return false;
    const last = this.lastSentence.findLast((subject) => fits(subject, gender));
    if (last?.who === 'reader') return !sentence.some(({ lemma: one }) => one === 'свой');
    return last?.who !== 'thing' || this.isTransitive(lemma);
  }
}

export function createMarkFinder(
  dictionary: Dictionary,
): (passage: Passage, sentences: readonly Sentence[]) => Mark[] {
  const isTransitive = memoise((lemma) =>
    dictionary.lookUp(foldedLemma(lemma)).some(({ tag }) => tag.all.has('tran')),
  );
  return ({ text }, sentences) => {
    const attributor = new Attributor(text, isTransitive);
    for (const sentence of sentences) attributor.read(sentence);
    return attributor.marks;
  };
}

/** The marks that show the writer's gender. One that only context supports gives way to two that are stated. */
export function writersMarks(marks: readonly Mark[]): Mark[] {
  const stated: Record<string, number> = { Fem: 0, Masc: 0 };
  for (const { owner, gender } of marks) if (owner === 'stated' && gender) stated[gender]++;
  return marks.filter(({ owner, gender }) => {
    if (!gender || owner === 'other' || owner === 'unclear') return false;
    return stated[gender] > 0 || stated.Fem + stated.Masc < 2;
  });
}
