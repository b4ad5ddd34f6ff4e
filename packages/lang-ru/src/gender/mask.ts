import { type Edit, foldWord, type Mask } from '@stylome/core';
import { type Dictionary, loadDictionary } from '../tagger/dictionary.js';
import { modernLetters, respellings } from '../tagger/spelling.js';
import { createMarkFinder, type Mark } from './marks.js';

/** Pairs whose two halves are different words. */
const MARRIED = /^(замужем|женат)$/;

function plural(form: string, kind: Mark['kind'], dictionary: Dictionary): string {
  const spellings = [form, ...respellings(form)];
  const listed = spellings.map((spelling) => dictionary.lookUp(spelling)).find((parses) => parses.length > 0);
  const singulars = (listed ?? dictionary.guess(form)).filter(({ tag }) => tag.masc || tag.femn);
  for (const part of kind === 'verb' ? ['VERB'] : ['ADJS', 'PRTS', 'ADJF', 'PRTF', 'NOUN']) {
    const parse = singulars.find(({ tag }) => tag.POS === part);
    if (!parse) continue;
    const kept = ['past', 'pres', 'actv', 'pssv', 'Supr', 'Anum'].filter((grammeme) => parse.tag[grammeme]);
    const inflected = parse.inflect([part, 'plur', ...kept, ...(parse.tag.CAse ? ['nomn'] : [])]);
    // The dictionary has уверен under an adjective and уверена under a participle.
    if (inflected) return foldWord(inflected.toString()).replace(/нны$/, 'ны');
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
    const [annotate, dictionary] = await Promise.all([context.loadAnnotator(), loadDictionary()]);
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
