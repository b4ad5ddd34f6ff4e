import { type Document, InputError, type Reader, type SourceFile } from '@stylome/core';
import { inBatches } from '../batches.js';
import { loadHtmlConverter } from '../records/html.js';
import { elements, loadEntityDecoder } from '../records/xml.js';
import { Spool } from '../spool.js';
import { pathParts, stemOf, withFields } from './path-fields.js';

type Fields = Record<string, string>;

const TRAITS = ['extroverted', 'stable', 'agreeable', 'conscientious', 'open'];
const GENDERS = new Map([
  ['m', 'male'],
  ['f', 'female'],
]);

/** The blogs and social media of 2013 and 2014 kept their markup. */
const HTML = /<br ?\/?>|<\/(?:p|a|div|span)>/i;

const isTruth = (path: string, opening: string): boolean =>
  /\.txt$/i.test(path) && /^\s*[\w-]+:::/.test(opening);

/** The columns changed from year to year, and their values tell which year it is. */
function truthFields(values: readonly string[]): Fields {
  const [first = '', second = ''] = values;
  const hasAge = /^(\d|xx)/i.test(second);
  const names = /^(human|bot)$/i.test(first)
    ? ['kind', 'gender']
    : /^(m|f|male|female)$/i.test(first)
      ? ['gender', ...(hasAge ? ['age', ...TRAITS] : ['variety'])]
      : ['label'];
  const fields = Object.fromEntries(
    values.map((value, place) => [
      names[place] ?? `field${place + 1}`,
      /^xx(-xx)?$/i.test(value) ? '' : value,
    ]),
  );
  if (fields.gender) fields.gender = GENDERS.get(fields.gender.toLowerCase()) ?? fields.gender.toLowerCase();
  return fields;
}

function addTruth(text: string, location: string, truth: Map<string, Fields>): void {
  for (const [place, line] of text.split('\n').entries()) {
    if (line.trim() === '') continue;
    const [author, ...values] = line.split(':::').map((value) => value.trim());
    if (values.length === 0)
      throw new InputError(`${location}, line ${place + 1} has no ":::". Write it as id:::gender.`);
    truth.set(author, truthFields(values));
  }
}

/** The truth file may come after the texts, so they wait. */
async function* authorsTexts(files: AsyncIterable<SourceFile>): AsyncIterable<Document> {
  const decodeEntities = await loadEntityDecoder();
  const truth = new Map<string, Fields>();
  const spool = new Spool();
  try {
    for await (const file of files) {
      const xml = await file.text();
      if (isTruth(file.path, file.opening)) {
        addTruth(xml, file.location, truth);
        continue;
      }
      const author = stemOf(pathParts(file.path).at(-1) ?? '');
      const attribute = (name: string): string | undefined =>
        new RegExp(`<author[^>]* ${name}="([^"]*)"`).exec(file.opening)?.[1].toLowerCase();
      const language = attribute('lang');
      // Until 2014 the labels stood in the files too.
      const stated = truthFields([attribute('gender') ?? '', attribute('age_group') ?? '']);
      if (stated.gender && !truth.has(author)) truth.set(author, stated);
      let number = 0;
      for (const { content } of elements(xml, ['document', 'conversation'], file.location)) {
        // Odd pieces lie inside CDATA, where nothing is escaped.
        const pieces = content
          .split(/<!\[CDATA\[|\]\]>/)
          .map((piece, place) => (place % 2 ? piece : decodeEntities(piece)));
        const text = pieces.join('');
        spool.add({
          id: `${author}-${++number}`,
          author,
          language,
          text: (HTML.test(text) ? (await loadHtmlConverter())(text) : text).trim(),
          meta: { file: file.location },
        });
      }
    }
    for (let index = 0; index < spool.size; index++) {
      const document = spool.get(index);
      yield withFields(document, truth.get(document.author ?? '') ?? {});
    }
  } finally {
    spool.close();
  }
}

export const pan: Reader = {
  id: 'pan',
  description: 'PAN author profiling: one XML file for each author, and truth.txt',
  accepts: (path, opening) => isTruth(path, opening) || /^\s*(<\?xml[^>]*>\s*)?<author[\s>]/.test(opening),
  read: (files) => inBatches(authorsTexts(files)),
};
