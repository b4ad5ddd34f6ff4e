import {
  type AnnotatedWord,
  type FeaturePack,
  foldCode,
  hashString,
  HIGH_SEED,
  KeyTable,
  LOW_SEED,
  stepHigh,
  stepLow,
  type Sentence,
} from '@stylome/core';
import { MATTR_WINDOW, measureRichness, type Richness, ratio } from '@stylome/features-style';
import { z } from 'zod';
import { addMeasures, definitionsOf, type Measure, measure, percent } from './measures.js';
import { memoise } from './memoise.js';
import { foldedLemma, INDEFINITE, Part, partOf } from './parts-of-speech.js';
import { FREQUENT_LEMMAS } from './learned/frequent-lemmas.js';
import { listByWord, wordList } from './word-lists.js';

const PRONOUN_KINDS = {
  first_singular: 'я',
  first_plural: 'мы',
  second_person: 'ты вы',
  third_person: 'он она оно они',
  reflexive: 'себя',
  possessive: 'мой твой наш ваш свой его ее их ихний',
  demonstrative: 'этот это тот то такой таков сей этакий',
  interrogative: 'кто что какой каков который чей',
  definitive: 'весь все всякий каждый любой сам самый другой иной',
  negative: 'никто ничто ничего никакой ничей некого нечего',
  indefinite: 'некто нечто некий некоторый',
};
const VERB_FORMS = { Fin: 'finite_verbs', Inf: 'infinitives', Part: 'participles', Conv: 'gerunds' };
const TENSES = { Past: 'past', Pres: 'present', Fut: 'future' };
const CASES = {
  Nom: 'nominative',
  Gen: 'genitive',
  Dat: 'dative',
  Acc: 'accusative',
  Ins: 'instrumental',
  Loc: 'prepositional',
};
const PART_NAMES = wordList(`
  nouns adjectives verbs numerals pronouns pronominal_adjectives adverbs pronominal_adverbs prepositions
  conjunctions particles interjections`);
const PART_CODES = Object.keys(Part).slice(0, PART_NAMES.length);

interface Counts {
  readonly words: number;
  readonly parts: Int32Array;
  readonly functionWords: number;
  readonly frequent: number;
  /** By a kind of pronoun, or a value of VerbForm, Tense, Case and the like. */
  readonly kind: (name: string) => number;
  readonly richness: Richness;
  readonly bigrams: Int32Array;
  readonly bigramCount: number;
}

const spaced = (name: string): string => name.replaceAll('_', ' ');

function share(name: string, what: string, count: (counts: Counts) => number): Measure<Counts> {
  return measure(name, `${what}, in percent of words`, (counts) => percent(count(counts), counts.words));
}

function formality({ parts, words }: Counts): number {
  const { noun, adj, prep, pron, pronadj, verb, adv, pronadv, intj } = Part;
  const deictic = parts[pron] + parts[pronadj] + parts[verb] + parts[adv] + parts[pronadv] + parts[intj];
  return (percent(parts[noun] + parts[adj] + parts[prep] - deictic, words) + 100) / 2;
}

const MEASURES: readonly Measure<Counts>[] = [
  ...PART_NAMES.map((name, part) => share(name, `All ${spaced(name)}`, ({ parts }) => parts[part])),
  ...Object.entries(VERB_FORMS).map(([form, name]) =>
    share(name, `All ${spaced(name)}`, ({ kind }) => kind(form)),
  ),
  ...Object.entries(PRONOUN_KINDS).map(([name, lemmas]) =>
    share(
      `pronouns_${name}`,
      `Forms of ${lemmas.split(' ').slice(0, 4).join(', ')}${lemmas.split(' ').length > 3 ? ' and the like' : ''}`,
      ({ kind }) => kind(name),
    ),
  ),
  share('proper_nouns', 'Names', ({ kind }) => kind('PROPN')),
  share('short_adjectives', 'Short adjectives', ({ kind }) => kind('Short')),
  share('comparatives', 'Comparative adjectives and adverbs', ({ kind }) => kind('Cmp')),
  ...Object.entries({ ...TENSES, Imp: 'imperative', Perf: 'perfective' }).map(([value, name]) =>
    measure<Counts>(
      `verbs_${name}`,
      `Finite verbs that are ${name}, in percent of finite verbs`,
      ({ kind }) => percent(kind(value), kind('Fin')),
    ),
  ),
  ...Object.entries(CASES).map(([value, name]) =>
    measure<Counts>(`nouns_${name}`, `Nouns in the ${name} case, in percent of nouns`, ({ kind, parts }) =>
      percent(kind(value), parts[Part.noun]),
    ),
  ),
  measure('verbs_to_nouns', '(Finite verbs + infinitives) / nouns, a ratio', ({ kind, parts }) =>
    ratio(kind('Fin') + kind('Inf'), parts[Part.noun]),
  ),
  measure('adjectives_to_adverbs', 'Adjectives / (adverbs + pronominal adverbs), a ratio', ({ parts }) =>
    ratio(parts[Part.adj], parts[Part.adv] + parts[Part.pronadv]),
  ),
  measure(
    'content_to_function',
    'Content words / function words (prepositions, conjunctions, particles and interjections), a ratio',
    ({ words, functionWords }) => ratio(words - functionWords, functionWords),
  ),
  measure('function_to_content', 'Function words per 100 content words', ({ words, functionWords }) =>
    percent(functionWords, words - functionWords),
  ),
  measure('function_to_nouns', 'Function words / nouns, a ratio', ({ functionWords, parts }) =>
    ratio(functionWords, parts[Part.noun]),
  ),
  share(
    'pronouns_prepositions_pronominal_adverbs',
    'Pronouns of all kinds, prepositions and pronominal adverbs',
    ({ parts }) => parts[Part.pron] + parts[Part.pronadj] + parts[Part.prep] + parts[Part.pronadv],
  ),
  share(
    'prepositions_pronominal_adjectives',
    'Prepositions and pronominal adjectives',
    ({ parts }) => parts[Part.prep] + parts[Part.pronadj],
  ),
  share('frequent_words', 'Forms of the 100 most frequent Russian lemmas', ({ frequent }) => frequent),
  measure(
    'ttr',
    'Distinct lemmas / words, from 0 to 1; it falls with length',
    ({ richness }) => richness.ttr,
  ),
  measure(
    'mattr',
    `The mean of ttr over every window of ${MATTR_WINDOW} words, from 0 to 1`,
    ({ richness }) => richness.mattr,
  ),
  measure(
    'formality',
    "Heylighen and Dewaele's F, from 0 to 100: (nouns + adjectives + prepositions − pronouns − verbs − adverbs − interjections + 100) / 2, each in percent of words",
    formality,
  ),
];

const BIGRAMS = PART_CODES.flatMap((first, row) =>
  PART_CODES.map((second, column) =>
    measure<Counts>(
      `${first}_${second}`,
      `Pairs of ${spaced(PART_NAMES[row])} then ${spaced(PART_NAMES[column])}, in percent of the pairs of neighbouring words within sentences`,
      ({ bigrams, bigramCount }) => percent(bigrams[row * Part.mark + column], bigramCount),
    ),
  ),
);

const FREQUENT = new KeyTable();
for (const lemma of wordList(FREQUENT_LEMMAS)) FREQUENT.intern(...hashString(lemma));
const KIND_OF_PRONOUN = listByWord(PRONOUN_KINDS);

const kindOfPronoun = memoise((written) => {
  const lemma = foldedLemma(written);
  return INDEFINITE.test(lemma) ? 'indefinite' : KIND_OF_PRONOUN.get(lemma);
});

function noteKinds({ upos, morphology }: AnnotatedWord, part: number, note: (kind?: string) => void): void {
  if (part === Part.noun) {
    note(morphology.Case);
    if (upos === 'PROPN') note(upos);
  } else if (part === Part.verb) {
    const { VerbForm = 'Fin', Tense, Mood, Aspect } = morphology;
    note(VerbForm);
    if (VerbForm !== 'Fin') return;
    note(Mood === 'Imp' ? Mood : Tense);
    if (Aspect === 'Perf') note(Aspect);
  } else if (part === Part.adj || part === Part.adv) note(morphology.Variant ?? morphology.Degree);
}

function count(sentences: readonly Sentence[]): Counts {
  const parts = new Int32Array(Part.mark);
  const bigrams = new Int32Array(Part.mark * Part.mark);
  const kinds = new Map<string | undefined, number>();
  const kind = (name?: string): number => kinds.get(name) ?? 0;
  const note = (name?: string): void => void kinds.set(name, kind(name) + 1);
  const lemmas = new KeyTable();
  const ids: number[] = [];
  let frequent = 0;
  let bigramCount = 0;
  for (const sentence of sentences) {
    let previous = -1;
    for (const word of sentence) {
      const part = partOf(word);
      if (part === Part.mark) continue;
      const { lemma } = word;
      let high = HIGH_SEED;
      let low = LOW_SEED;
      for (let at = 0; at < lemma.length; at++) {
        const code = foldCode(lemma.charCodeAt(at));
        high = stepHigh(high, code);
        low = stepLow(low, code);
      }
      ids.push(lemmas.intern(high, low));
      parts[part]++;
      if (FREQUENT.find(high, low) >= 0) frequent++;
      if (part === Part.pron || part === Part.pronadj) note(kindOfPronoun(lemma));
      else noteKinds(word, part, note);
      if (previous >= 0) {
        bigrams[previous * Part.mark + part]++;
        bigramCount++;
      }
      previous = part;
    }
  }
  const functionWords = parts[Part.prep] + parts[Part.conj] + parts[Part.ptcl] + parts[Part.intj];
  const richness = measureRichness(ids);
  return { words: ids.length, parts, functionWords, frequent, kind, richness, bigrams, bigramCount };
}

const options = z.strictObject({
  bigrams: z.boolean().default(true).describe('Include the 144 part-of-speech bigrams, such as prep_noun'),
});

export const morphology: FeaturePack<z.infer<typeof options>> = {
  id: 'ru/morphology',
  description: 'Russian parts of speech, their ratios and bigrams, and the diversity of lemmas',
  version: 1,
  language: 'ru',
  options,
  async load({ bigrams }, context) {
    const annotate = await context.loadAnnotator();
    const measures = bigrams ? [...MEASURES, ...BIGRAMS] : MEASURES;
    return {
      features: definitionsOf(measures),
      extract: (passage, sink) => addMeasures(measures, count(annotate(passage)), sink),
    };
  },
};
