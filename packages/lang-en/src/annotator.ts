import { type AnnotatedWord, type Annotator, foldText, sourceSentences } from '@stylome/core';
import { createSentenceSplitter } from '@stylome/features-style';
import { type Piece, piecesOf } from './pieces.js';
import { tag } from './tagger.js';

const NO_MORPHOLOGY = Object.freeze({});

function annotateSentence(text: string, pieces: readonly Piece[]): AnnotatedWord[] {
  const { values, tags, lemmas } = tag(pieces.map(({ shown }) => shown).join(' '));
  const words: AnnotatedWord[] = [];
  let token = 0;
  for (const { start, end, shown, upos } of pieces) {
    const form = text.slice(start, end);
    const isVerbatim = form === shown && upos === undefined;
    for (let used = 0; used < shown.length && token < values.length; used += values[token++].length) {
      if (isVerbatim) {
        const from = start + used;
        const to = Math.min(end, from + values[token].length);
        words.push({
          start: from,
          end: to,
          form: text.slice(from, to),
          lemma: lemmas[token],
          upos: tags[token],
          morphology: NO_MORPHOLOGY,
        });
      } else if (used === 0) {
        const folded = foldText(form);
        const lemma = upos === undefined && /^[a-z']{1,5}$/.test(folded) ? lemmas[token] : folded;
        words.push({ start, end, form, lemma, upos: upos ?? tags[token], morphology: NO_MORPHOLOGY });
      }
    }
  }
  return words;
}

/** Tags and lemmas from wink-nlp, unless the document came with its own. */
export function createAnnotator(abbreviations: readonly string[]): Annotator {
  const split = createSentenceSplitter(abbreviations);
  return (passage) => {
    const own = sourceSentences(passage);
    if (own?.some((words) => words.some(({ upos }) => /^[A-Z]/.test(upos)))) return own;
    const { text, tokens } = passage;
    const bounds = split(tokens);
    // Numbers and marks with no word among them still get their tags.
    if (bounds.length === 1 && tokens.count > 0) bounds.push(tokens.count);
    return bounds.slice(1).map((end, index) => annotateSentence(text, piecesOf(tokens, bounds[index], end)));
  };
}
