import type { AnnotatedWord, FeaturePack, Sentence } from '@stylome/core';
import { ratio } from '@stylome/features-style';
import { addMeasures, definitionsOf, type Measure, measure, percent } from './measures.js';
import { foldedLemma, PREDICATIVES } from './parts-of-speech.js';
import { isFiniteVerb, isNoun, type Phrase, phrasesOf } from './phrases.js';
import { listByWord, wordSet } from './word-lists.js';

const SUBORDINATORS = {
  relative: 'который чей какой где куда откуда кто',
  complement: 'что почему зачем сколько',
  time: 'когда пока едва',
  cause: 'потому поскольку ибо оттого',
  condition: 'если ежели коли раз',
  purpose: 'чтобы чтоб дабы',
  concession: 'хотя хоть',
  manner: 'как будто словно чем',
};
const KIND_OF_SUBORDINATOR = listByWord(SUBORDINATORS);
const PARENTHETICALS = wordSet(`
  конечно наверное наверно кажется может возможно вероятно видимо по-видимому очевидно пожалуй кстати впрочем
  например значит итак разумеется безусловно несомненно правда действительно во-первых во-вторых в-третьих
  по-моему короче вообще наконец следовательно похоже думаю надеюсь знаешь знаете представляешь говорят`);

const SENTENCE_TYPES = {
  verbless: 'with no predicate',
  simple: 'of one clause',
  compound: 'of main clauses joined by a conjunction',
  asyndetic: 'of main clauses joined by marks alone',
  complex: 'of one main clause with subordinate ones',
  compound_complex: 'of several main clauses with subordinate ones',
  question: 'that end in a question mark',
  exclamation: 'that end in an exclamation mark',
  unfinished: 'that end in an ellipsis',
};
const CONSTRUCTIONS = {
  subordinate_clauses: 'Subordinate clauses',
  ...Object.fromEntries(
    Object.entries(SUBORDINATORS).map(([kind, words]) => [
      `${kind}_clauses`,
      `Clauses opened by ${words.replaceAll(' ', ', ')}`,
    ]),
  ),
  participial_clauses: 'Phrases after a mark that a full participle opens',
  adverbial_clauses: 'Phrases with a gerund',
  coordinated_members:
    'Words joined by a comma or a conjunction to one of the same class and case, and further predicates of one subject',
  parentheticals: 'Words such as конечно and кажется that stand between marks',
  subjectless_clauses: 'Clauses with no word in the nominative',
  inverted_clauses: 'Clauses whose subject follows the predicate',
  passives: 'Short passive participles',
  negations: 'The particle не',
  genitive_chains: 'Nouns in the genitive right after a noun',
};

/** By the names above, and `words`, `sentences` and `clauses`. */
type Counts = Map<string, number>;

const get = (counts: Counts, name: string): number => counts.get(name) ?? 0;

function add(counts: Counts, name: string, amount = 1): void {
  counts.set(name, get(counts, name) + amount);
}

const MEASURES: readonly Measure<Counts>[] = [
  measure('sentence_length', 'Words per sentence', (counts) =>
    ratio(get(counts, 'words'), get(counts, 'sentences')),
  ),
  measure('clauses_per_sentence', 'Clauses per sentence', (counts) =>
    ratio(get(counts, 'clauses'), get(counts, 'sentences')),
  ),
  ...Object.entries(SENTENCE_TYPES).map(([name, what]) =>
    measure<Counts>(`${name}_sentences`, `Sentences ${what}, in percent of sentences`, (counts) =>
      percent(get(counts, name), get(counts, 'sentences')),
    ),
  ),
  ...Object.entries(CONSTRUCTIONS).map(([name, what]) =>
    measure<Counts>(name, `${what}, per 100 words`, (counts) =>
      percent(get(counts, name), get(counts, 'words')),
    ),
  ),
];

/** The kind of subordinate clause that the phrase opens, after any conjunction and preposition. */
function subordination(sentence: Sentence, { first, opening, end }: Phrase): string | undefined {
  let at = opening;
  while (at + 1 < end && (sentence[at].upos === 'CCONJ' || sentence[at].upos === 'ADP')) at++;
  const { upos, lemma } = sentence[at];
  if (upos !== 'SCONJ' && (first === 0 || upos === 'NOUN')) return undefined;
  const before = sentence[at - 1]?.lemma;
  if ((lemma === 'что' && before === 'потому') || (lemma === 'так' && sentence[at + 1]?.lemma === 'как'))
    return 'cause';
  return lemma === 'как' && before === 'так' ? 'cause' : KIND_OF_SUBORDINATOR.get(lemma);
}

function areCoordinated(left: AnnotatedWord, sentence: Sentence, { first, opening, end }: Phrase): boolean {
  const joined = sentence[opening].upos === 'CCONJ';
  if (!joined && sentence[first].form !== ',') return false;
  const { Case, VerbForm } = left.morphology;
  for (let at = joined ? opening + 1 : opening; at < end; at++) {
    const right = sentence[at];
    if (right.upos === left.upos)
      return right.morphology.Case === Case && right.morphology.VerbForm === VerbForm;
    if (!isNoun(left) || (right.upos !== 'ADJ' && right.upos !== 'DET' && right.upos !== 'ADP')) break;
  }
  return false;
}

/** Counts what single words show, and gives the places of the phrase's subject and predicate, or −1. */
function scan(
  sentence: Sentence,
  { opening, end }: Phrase,
  counts: Counts,
): { subject: number; predicate: number; infinitive: boolean } {
  let subject = -1;
  let predicate = -1;
  let infinitive = false;
  let words = 0;
  for (let at = opening; at < end; at++) {
    const word = sentence[at];
    const { upos, morphology, lemma } = word;
    if (upos === 'PUNCT' || upos === 'SYM') continue;
    words++;
    if (isNoun(word) || upos === 'PRON') {
      if (subject < 0 && morphology.Case === 'Nom') subject = at;
      else if (upos !== 'PRON' && morphology.Case === 'Gen' && at > 0 && isNoun(sentence[at - 1]))
        add(counts, 'genitive_chains');
    } else if (upos === 'VERB' || upos === 'AUX' || upos === 'ADJ') {
      const { Variant, VerbForm } = morphology;
      if (
        predicate < 0 &&
        (Variant === 'Short' || isFiniteVerb(word) || (!VerbForm && PREDICATIVES.has(lemma)))
      )
        predicate = at;
      if (VerbForm === 'Inf') infinitive = true;
      else if (VerbForm === 'Conv') add(counts, 'adverbial_clauses');
      else if (VerbForm === 'Part' && Variant === 'Short') add(counts, 'passives');
      else if (VerbForm === 'Part' && at === opening && at > 0 && at + 1 < end)
        add(counts, 'participial_clauses');
    } else if (lemma === 'не') add(counts, 'negations');
    else if (predicate < 0 && upos === 'ADV' && PREDICATIVES.has(lemma)) predicate = at;
  }
  add(counts, 'words', words);
  return { subject, predicate, infinitive };
}

function countSentence(sentence: Sentence, counts: Counts): void {
  let main = 0;
  let subordinate = 0;
  let conjoined = false;
  /** A subject that an inserted phrase parts from its predicate. */
  let waiting = false;
  let lastPredicate: AnnotatedWord | undefined;
  for (const phrase of phrasesOf(sentence)) {
    const { first, opening, end } = phrase;
    const { subject, predicate, infinitive } = scan(sentence, phrase, counts);
    if (end === opening + 1 && PARENTHETICALS.has(foldedLemma(sentence[opening].form))) {
      add(counts, 'parentheticals');
      continue;
    }
    const kind = subordination(sentence, phrase);
    if (kind && (predicate >= 0 || infinitive || (subject >= 0 && kind !== 'manner'))) {
      subordinate++;
      add(counts, `${kind}_clauses`);
    } else if (predicate < 0) {
      if (first > 0 && areCoordinated(sentence[first - 1], sentence, phrase))
        add(counts, 'coordinated_members');
      else if (subject >= 0) waiting = true;
      continue;
    } else if (
      subject < 0 &&
      !waiting &&
      main > 0 &&
      lastPredicate?.morphology.Number === sentence[predicate].morphology.Number
    ) {
      add(counts, 'coordinated_members');
      continue;
    } else if (main++ > 0 && sentence[opening].upos === 'CCONJ') conjoined = true;
    if (subject < 0 && (kind || !waiting)) add(counts, 'subjectless_clauses');
    if (predicate >= 0 && subject > predicate) add(counts, 'inverted_clauses');
    if (!kind) waiting = false;
    lastPredicate = sentence[predicate];
  }
  let type = main === 0 ? 'verbless' : 'simple';
  if (subordinate > 0) type = main > 1 ? 'compound_complex' : 'complex';
  else if (main > 1) type = conjoined ? 'compound' : 'asyndetic';
  add(counts, type);
  add(counts, 'clauses', Math.max(1, main) + subordinate);
  add(counts, 'subordinate_clauses', subordinate);
}

function countEnding(sentence: Sentence, counts: Counts): void {
  let marks = '';
  for (
    let at = sentence.length - 1;
    at >= 0 && (sentence[at].upos === 'PUNCT' || sentence[at].upos === 'SYM');
    at--
  ) {
    marks += sentence[at].form;
  }
  if (marks.includes('?')) add(counts, 'question');
  if (marks.includes('!')) add(counts, 'exclamation');
  if (marks.includes('…') || marks.includes('..')) add(counts, 'unfinished');
}

export const syntax: FeaturePack = {
  id: 'ru/syntax',
  description: 'Types of Russian sentences and clauses, as far as morphology and punctuation show them',
  version: 1,
  language: 'ru',
  async load(_, context) {
    const annotate = await context.loadAnnotator();
    return {
      features: definitionsOf(MEASURES),
      extract(passage, sink) {
        const sentences = annotate(passage);
        const counts: Counts = new Map([['sentences', sentences.length]]);
        for (const sentence of sentences) {
          countSentence(sentence, counts);
          countEnding(sentence, counts);
        }
        addMeasures(MEASURES, counts, sink);
      },
    };
  },
};
