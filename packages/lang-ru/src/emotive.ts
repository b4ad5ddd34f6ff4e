import type { AnnotatedWord, FeaturePack, Passage, Sentence } from '@stylome/core';
import { Lexicon, parseWordList, ratio } from '@stylome/features-style';
import { z } from 'zod';
import { emotionWords } from './emotion-words.js';
import { addMeasures, definitionsOf, type Measure, measure, percent, traceAt } from './measures.js';
import { memoise } from './memoise.js';
import { foldedLemma, Part, partOf } from './parts-of-speech.js';
import { wordSet } from './word-lists.js';

interface Counts {
  words: number;
  affirmed: number;
  negated: number;
  readonly sentences: number;
  readonly parts: Int32Array;
  readonly categories: Int32Array;
}

const MARKERS: readonly Measure<Counts>[] = [
  measure('trager', "Trager's coefficient: verbs / adjectives, a ratio", ({ parts }) =>
    ratio(parts[Part.verb], parts[Part.adj]),
  ),
  measure('readiness', 'Readiness to action: verbs / nouns, a ratio', ({ parts }) =>
    ratio(parts[Part.verb], parts[Part.noun]),
  ),
  measure(
    'coherence',
    'Logical coherence: (conjunctions + prepositions) / (3 × sentences), a ratio',
    ({ parts, sentences }) => ratio(parts[Part.conj] + parts[Part.prep], 3 * sentences),
  ),
  measure('aggressiveness', 'All verb forms / words, from 0 to 1', ({ parts, words }) =>
    ratio(parts[Part.verb], words),
  ),
  measure('pronominalisation', 'Pronouns and pronominal adjectives / nouns, a ratio', ({ parts }) =>
    ratio(parts[Part.pron] + parts[Part.pronadj], parts[Part.noun]),
  ),
  measure('emotion_words', 'Listed words that are not negated, in percent of words', ({ affirmed, words }) =>
    percent(affirmed, words),
  ),
  measure(
    'negated_emotion_words',
    'Listed words under a negation, in percent of words',
    ({ negated, words }) => percent(negated, words),
  ),
];

const NEGATORS = wordSet('не ни нет без безо нисколько ничуть никакой нечего');
/** Words that a negation reaches across: не очень рад, не был счастлив, не чувствую страха. */
const TRANSPARENT = wordSet(`
  очень слишком особо особенно так такой столь совсем вполне сильно уж уже больше и бы же ли весьма
  быть стать мочь хотеть хотеться надо нужно стоить должен чувствовать испытывать вызывать иметь
  я ты он она мы вы они себя всякий малейший особый`);
const REACH = 4;

function isNegated(sentence: Sentence, index: number): boolean {
  let negations = 0;
  for (let at = index - 1; at >= 0 && at >= index - REACH; at--) {
    const lemma = foldedLemma(sentence[at].lemma);
    // Не могу не радоваться is glad; никакой and ни only strengthen a не.
    if (lemma === 'не') negations++;
    else if (NEGATORS.has(lemma)) return true;
    else if (!TRANSPARENT.has(lemma)) break;
  }
  return (
    negations === 1 || (sentence[index].morphology.Case === 'Gen' && sentence[index + 1]?.lemma === 'нет')
  );
}

type Finder = (word: AnnotatedWord) => readonly number[];

/** A published list may hold phrases and inflected forms too. Where one matches, lemmas are not looked up. */
function withForms(lexicon: Lexicon, { tokens }: Passage, byLemma: Finder): Finder {
  const byStart = new Map<number, readonly number[]>();
  lexicon.match(tokens, (categories, first, end) => {
    for (let index = first; index < end; index++)
      byStart.set(tokens.starts[index], index === first ? categories : []);
  });
  return (word) => byStart.get(word.start) ?? byLemma(word);
}

const options = z.strictObject({
  list: z
    .string()
    .default('')
    .describe(
      'The text of a TSV or LIWC .dic word list to use instead of the built-in one; give a file as @FILE',
    ),
});

export const emotive: FeaturePack<z.infer<typeof options>> = {
  id: 'ru/emotive',
  description: 'Psycholinguistic markers of emotiveness in Russian, and emotion words by category',
  version: 1,
  language: 'ru',
  options,
  async load({ list }, context) {
    const lexicon = new Lexicon(list === '' ? emotionWords : parseWordList(list));
    const annotate = await context.loadAnnotator();
    const lookUp = memoise((lemma) => lexicon.lookUp(foldedLemma(lemma)));
    // Вера and Надежда are names.
    const byLemma: Finder = ({ lemma, upos }) => (upos === 'PROPN' || upos === 'PUNCT' ? [] : lookUp(lemma));
    const measures = [
      ...MARKERS,
      ...lexicon.categories.map((name, index) =>
        measure<Counts>(
          `emotion:${name}`,
          `Words of ${name} that are not negated, in percent of words`,
          ({ categories, words }) => percent(categories[index], words),
        ),
      ),
    ];
    return {
      features: definitionsOf(measures),
      extract(passage, sink) {
        const sentences = annotate(passage);
        const find = list === '' ? byLemma : withForms(lexicon, passage, byLemma);
        const parts = new Int32Array(Part.mark);
        const categories = new Int32Array(lexicon.categories.length);
        const counts = { words: 0, affirmed: 0, negated: 0, sentences: sentences.length, parts, categories };
        for (const sentence of sentences) {
          for (let index = 0; index < sentence.length; index++) {
            const word = sentence[index];
            const part = partOf(word);
            if (part !== Part.mark) {
              parts[part]++;
              counts.words++;
            }
            const found = find(word);
            if (found.length === 0) continue;
            const negated = isNegated(sentence, index);
            counts[negated ? 'negated' : 'affirmed']++;
            if (!negated) for (const category of found) categories[category]++;
            if (!sink.tracing) continue;
            const places = negated ? [-1] : [-2, ...found];
            for (const place of places) traceAt(sink, MARKERS.length + place, word.start, word.end);
          }
        }
        addMeasures(measures, counts, sink);
      },
    };
  },
};
