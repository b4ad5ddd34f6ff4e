import type { AnnotatedWord, Sentence, Tokens } from '@stylome/core';
import { createSentenceSplitter } from '@stylome/features-style';
import { abbreviations } from '../abbreviations.js';
import { Chooser } from './chooser.js';
import type { Reading, WordType } from './word-types.js';
import { createWordReader, type Word } from './words.js';

export type Tagger = (tokens: Tokens) => Sentence[];

export function createTagger(analyse: (form: string) => WordType, weights: ArrayLike<number>): Tagger {
  const split = createSentenceSplitter(abbreviations);
  const readWords = createWordReader(analyse);
  const chooser = new Chooser(weights);
  let text = '';

  // Types fold ё into е, but where the writer typed it, it rules readings out: всё is never все.
  const pick = ({ start, end, type }: Word): Reading =>
    chooser.best(type.readings.some(({ hasYo }) => hasYo) && /ё/i.test(text.slice(start, end)));

  function annotated({ start, end, reading: { lemma, tag } }: Word): AnnotatedWord {
    const form = text.slice(start, end);
    const { upos, morphology } = tag;
    const isLiteral = upos === 'PUNCT' || upos === 'SYM' || text.charCodeAt(start) <= 57;
    return { start, end, form, lemma: isLiteral ? form : lemma, upos, morphology };
  }

  return (tokens) => {
    text = tokens.text;
    const bounds = split(tokens);
    // A text of marks and numbers alone has no sentence, but its tokens still get tags.
    if (bounds.length === 1 && tokens.count > 0) bounds.push(tokens.count);
    return bounds.slice(1).map((end, index) => {
      const words = readWords(tokens, bounds[index], end);
      chooser.tag(words, pick);
      return words.map(annotated);
    });
  };
}
