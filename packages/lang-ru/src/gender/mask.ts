import { type Edit, foldWord, type Mask } from '@stylome/core';
import { type Dictionary, loadDictionary, rewrite } from '../tagger/dictionary.js';
import { modernLetters, respellings } from '../tagger/spelling.js';
import { createMarkFinder, type Mark } from './marks.js';

/** Pairs whose two halves are different words. */
const MARRIED = /^(замужем|женат)$/;

function plural(form: string, kind: Mark['kind'], dictionary: Dictionary): string {
  const spelling = [form, ...respellings(form)].find((one) => dictionary.lookUp(one).length > 0);
  const parses = spelling ? dictionary.lookUp(spelling) : dictionary.guess(form);
  const singulars = parses.filter(({ tag }) => /masc|femn/.test(tag.text));
  for (const part of kind === 'verb' ? ['VERB'] : ['ADJS', 'PRTS', 'ADJF', 'PRTF', 'NOUN']) {
    const parse = singulars.find(({ tag }) => tag.partOfSpeech === part);
    // In every paradigm, a plural follows its singulars and opens with the nominative.
    for (let place = parse?.form ?? 0; parse && place < parse.paradigm.length / 3; place++) {
      const { partOfSpeech, all } = dictionary.tagOf(parse.paradigm, place);
      if (partOfSpeech !== part || !all.has('plur')) continue;
      // The dictionary has уверен under an adjective and уверена under a participle.
      return rewrite(spelling ?? form, dictionary.rewriteTo(parse, place)).replace(/нны$/, 'ны');
    }
  }
  return form.replace(/ла?(с[яь])?$/, (_, reflexive?: string) => (reflexive ? 'лись' : 'ли'));
}

function neutralForm({ word, kind }: Mark, dictionary: Dictionary): string {
  const form = modernLetters(foldWord(word.form));
  if (kind === 'noun') return 'человек';
  if (kind === 'pronoun') return form.startsWith('сам') ? 'сами' : 'одни';
  return MARRIED.test(form) ? 'женаты' : plural(form, kind, dictionary);
}

function withCapitalsOf(written: string, word: string): string {
  if (written === written.toUpperCase()) return word.toUpperCase();
  return written[0] === written[0].toUpperCase() ? word[0].toUpperCase() + word.slice(1) : word;
}

export const genderMask: Mask = {
  id: 'gender-marks',
  description: 'Puts the plural, which has no gender, for each form that may show the writer\'s: "я ездили"',
  async load(context) {
    const annotate = await context.loadAnnotator();
    const dictionary = loadDictionary();
    const findMarks = createMarkFinder(dictionary);
    return (passage) =>
      findMarks(passage, annotate(passage))
        // A doubtful form is hidden too: a miss would leak the answer, and one too many costs little.
        .filter(({ owner }) => owner !== 'other')
        .map((mark): Edit => {
          const { start, end, form } = mark.word;
          return { start, end, replacement: withCapitalsOf(form, neutralForm(mark, dictionary)) };
        });
  },
};
