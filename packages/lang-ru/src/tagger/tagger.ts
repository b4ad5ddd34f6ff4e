import type { AnnotatedWord, Sentence, Tokens } from '@stylome/core';
import { createSentenceSplitter } from '@stylome/features-style';
import { abbreviations } from '../abbreviations.js';
import { Chooser } from './chooser.js';
import type { Reading } from './readings.js';
import { Role } from './tags.js';
import { keyOf, type WordType } from './word-types.js';
import { Capitals, createWordReader, type Word } from './words.js';

export type Tagger = (tokens: Tokens) => Sentence[];

const GLAD = keyOf('рада');
const LAST_DIGIT = 57;

const hasYo = (reading: Reading): boolean => reading.hasYo;
const isNoPreposition = ({ tag }: Reading): boolean => tag.role !== Role.preposition;
const isGenderedPredicate = ({ tag }: Reading): boolean => tag.isGenderedPredicate;

export function createTagger(analyse: (form: string) => WordType, weights: Int8Array): Tagger {
  const split = createSentenceSplitter(abbreviations);
  const readWords = createWordReader(analyse);
  const chooser = new Chooser(weights);
  let text = '';

  function pick({ start, end, type, ambiguity, capitals }: Word): Reading {
    // Types fold ё into е, but where the writer typed it, it rules readings out: всё is never все.
    if (ambiguity.dependsOnYo && /ё/i.test(text.slice(start, end))) return chooser.best(hasYo);
    // "О, да!" and "в XIX в."
    if (
      ambiguity.likeliest.tag.role === Role.preposition &&
      (text[end - 1] === '.' || text[end] === ',' || text[end] === '!')
    )
      return chooser.best(isNoPreposition);
    // The treebank has too few of these to teach them: я начала, я села; рада, unless it is the Rada.
    if (!ambiguity.mayBePredicate || capitals === Capitals.initial) return chooser.best();
    if (type.key === GLAD) return chooser.best(isGenderedPredicate);
    return chooser.best(chooser.lacksPredicate ? chooser.fillsGap : undefined);
  }

  function annotated({ start, end, lemma, reading: { tag } }: Word): AnnotatedWord {
    const form = text.slice(start, end);
    const isLiteral =
      tag.role === Role.boundary ? tag.upos === 'PUNCT' : text.charCodeAt(start) <= LAST_DIGIT;
    return { start, end, form, lemma: isLiteral ? form : lemma, upos: tag.upos, morphology: tag.morphology };
  }

  return (tokens) => {
    text = tokens.text;
    const bounds = split(tokens);
    // A text of marks and numbers alone has no sentence, but its tokens still get tags.
    if (bounds.length === 1 && tokens.count > 0) bounds.push(tokens.count);
    const sentences: Sentence[] = [];
    for (let index = 1; index < bounds.length; index++) {
      const words = readWords(tokens, bounds[index - 1], bounds[index]);
      chooser.tag(words, pick);
      sentences.push(words.map(annotated));
    }
    return sentences;
  };
}
