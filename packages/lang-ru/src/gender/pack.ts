import type { FeaturePack } from '@stylome/core';
import { ratio } from '@stylome/features-style';
import { addMeasures, definitionsOf, type Measure, measure, percent, traceAt } from '../measures.js';
import { loadDictionary } from '../tagger/dictionary.js';
import { createMarkFinder, type Mark, writersMarks } from './marks.js';

interface Counts {
  readonly marks: readonly Mark[];
  readonly words: number;
}

/** A measure, and the marks that it rests on. */
type MarkMeasure = Measure<Counts> & { readonly covers: (mark: Mark) => boolean };

const KINDS = {
  verb: 'past verbs (я ездила)',
  adjective: 'adjectives and participles (я рада)',
  pronoun: 'forms of сам and один (я сама)',
  noun: 'nouns (я мама)',
};

function measuresFor(gender: string, name: string): MarkMeasure[] {
  function over(
    feature: string,
    definition: string,
    test: (mark: Mark) => boolean,
    value: (count: number, counts: Counts) => number,
  ): MarkMeasure {
    const covers = (mark: Mark): boolean => mark.gender === gender && test(mark);
    return {
      ...measure<Counts>(feature, definition, (counts) => value(counts.marks.filter(covers).length, counts)),
      covers,
    };
  }
  const all = (): boolean => true;
  const any = (count: number): number => Math.min(1, count);
  const rate = (count: number, { words }: Counts): number => percent(count, words);
  return [
    over(`any_${name}`, `1 if the writer uses a ${name} form of themselves, else 0`, all, any),
    over(
      `stated_${name}`,
      `1 if such a form has я or a first-person verb in its sentence, else 0`,
      ({ owner }) => owner !== 'implied',
      any,
    ),
    over(
      `mostly_${name}`,
      `1 if more than half of the writer's forms are ${name}, else 0`,
      all,
      (count, { marks }) => Number(2 * count > marks.length),
    ),
    over(
      `${name}_share`,
      `The share of the writer's forms that are ${name}, from 0 to 1`,
      all,
      (count, { marks }) => ratio(count, marks.length),
    ),
    ...Object.entries(KINDS).map(([kind, what]) =>
      over(
        `${name}_${kind}s`,
        `The writer's ${name} ${what}, per 100 words`,
        (mark) => mark.kind === kind,
        rate,
      ),
    ),
    over(
      `${name}_implied`,
      `The writer's ${name} forms with the pronoun dropped, per 100 words`,
      ({ owner }) => owner === 'implied',
      rate,
    ),
  ];
}

const MEASURES = [...measuresFor('Fem', 'feminine'), ...measuresFor('Masc', 'masculine')];

export const genderMarks: FeaturePack = {
  id: 'ru/gender-marks',
  description: 'The endings by which Russian writers show their own gender, as in "я ездила"',
  version: 1,
  language: 'ru',
  async load(_, context) {
    const annotate = await context.loadAnnotator();
    const dictionary = loadDictionary();
    const findMarks = createMarkFinder(dictionary);
    return {
      features: definitionsOf(MEASURES),
      extract(passage, sink) {
        const sentences = annotate(passage);
        const marks = writersMarks(findMarks(passage, sentences));
        if (marks.length === 0) return;
        let words = 0;
        for (const sentence of sentences)
          for (const { upos } of sentence) if (upos !== 'PUNCT' && upos !== 'SYM') words++;
        addMeasures(MEASURES, { marks, words }, sink);
        if (!sink.tracing) return;
        MEASURES.forEach(({ covers }, index) => {
          for (const { word } of marks.filter(covers)) traceAt(sink, index, word.start, word.end);
        });
      },
    };
  },
};
