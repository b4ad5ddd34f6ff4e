import type { AnnotatedWord, Sentence } from '@stylome/core';
import { wordSet } from './word-lists.js';

/** A stretch of a sentence between marks and conjunctions. It holds at most one clause, or a piece of one. */
export interface Phrase {
  /** Places in the sentence. The marks before a phrase belong to it. */
  readonly first: number;
  readonly end: number;
  /** The place of its first word that is no mark. */
  readonly opening: number;
}

const QUOTES = wordSet('" « » „ “ ” \'');

function isBreak({ upos, form }: AnnotatedWord): boolean {
  return (upos === 'PUNCT' || upos === 'SYM') && !QUOTES.has(form);
}

export function phrasesOf(sentence: Sentence): Phrase[] {
  const phrases: Phrase[] = [];
  let first = 0;
  let opening = -1;
  let hasContent = false;
  for (let index = 0; index < sentence.length; index++) {
    const word = sentence[index];
    const joins = word.upos === 'CCONJ' || word.upos === 'SCONJ';
    // The hyphen of я-то is no break.
    const breaks =
      isBreak(word) &&
      !(
        word.form === '-' &&
        sentence[index + 1]?.start === word.end &&
        sentence[index - 1]?.end === word.start
      );
    if (opening >= 0 && (breaks || (joins && hasContent))) {
      phrases.push({ first, end: index, opening });
      first = index;
      opening = -1;
      hasContent = false;
    }
    if (word.upos === 'PUNCT' || word.upos === 'SYM') continue;
    if (opening < 0) opening = index;
    if (!joins) hasContent = true;
  }
  if (opening >= 0) phrases.push({ first, end: sentence.length, opening });
  return phrases;
}

export function isNoun({ upos }: AnnotatedWord): boolean {
  return upos === 'NOUN' || upos === 'PROPN';
}

export function isFiniteVerb({ upos, morphology }: AnnotatedWord): boolean {
  return (upos === 'VERB' || upos === 'AUX') && morphology.VerbForm === 'Fin';
}
