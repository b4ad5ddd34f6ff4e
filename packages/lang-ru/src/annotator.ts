import { type AnnotatedWord, type Annotator, foldWord, sourceSentences } from '@stylome/core';
import { loadTagger } from './tagger/load.js';

/** Lemmas, tags and morphology from the tagger, unless the document came with its own. */
export function createAnnotator(): Annotator {
  const tag = loadTagger();
  return (passage) => {
    const { document, text, tokens } = passage;
    const own = sourceSentences(passage);
    if (!own?.some((words) => words.some(({ upos }) => /^[A-Z]/.test(upos)))) return tag(tokens);
    if (text === document.text) return own;
    // A word that a mask rewrote must not keep the source's form and gender.
    let fresh: Map<number, AnnotatedWord> | undefined;
    return own.map((words) =>
      words.map((word) => {
        if (foldWord(text.slice(word.start, word.end)) === foldWord(word.form)) return word;
        fresh ??= new Map(
          tag(tokens).flatMap((sentence) => sentence.map((one) => [one.start, one] as const)),
        );
        return { ...word, ...fresh.get(word.start) };
      }),
    );
  };
}
