import { isUtf8 } from 'node:buffer';
import type { Document, Reader, SourceFile } from '@stylome/core';
import { inBatches } from '../batches.js';
import { LIMITS } from '../limits.js';
import { parseTime } from '../records/time.js';
import { elements, loadEntityDecoder } from '../records/xml.js';
import { wholeBuffer } from '../sources/chunks.js';
import { pathParts, stemOf } from './path-fields.js';

const NAME = /^([^.]+)\.([^.]+)\.(\d+)\.([^.]+)\.([^.]+)$/;

/** Each blog has its months in the language of its settings. */
const LOCALES = 'fr es de pt it nl sv da nb fi et pl ro hr lt'.split(' ');
let months: Map<string, number> | undefined;

function monthNames(): Map<string, number> {
  const formats = LOCALES.map(
    (locale) => new Intl.DateTimeFormat(locale, { month: 'long', timeZone: 'UTC' }),
  );
  const names = (month: number): [string, number][] =>
    formats.map((format) => [format.format(Date.UTC(2000, month)).toLowerCase(), month + 1]);
  return new Map(Array.from({ length: 12 }, (_, month) => names(month)).flat());
}

function dateOf(date: string): number | undefined {
  const [day, name = '', year] = date.toLowerCase().split(',');
  const english = parseTime(date.replaceAll(',', ' '));
  return english ?? parseTime(`${year}-${((months ??= monthNames())).get(name)}-${day}`);
}

async function* posts(files: AsyncIterable<SourceFile>): AsyncIterable<Document> {
  const decodeEntities = await loadEntityDecoder();
  const western = new TextDecoder('windows-1252');
  /** A file holds its posts as browsers sent them, so one in UTF-8 can follow one in windows-1252. */
  function postText(raw: string): string {
    const bytes = Buffer.from(raw.replace(/\r\n?/g, '\n'), 'latin1');
    return decodeEntities(isUtf8(bytes) ? bytes.toString() : western.decode(bytes)).trim();
  }
  for await (const file of files) {
    const stem = stemOf(pathParts(file.path).at(-1) ?? '');
    const [, author = stem, gender, age, industry, sign] = NAME.exec(stem) ?? [];
    const meta = { file: file.location, ...(gender && { gender, age: Number(age), industry, sign }) };
    const bytes = await wholeBuffer(file.utf8(), file.location, LIMITS.document, 'Split it.');
    let time: number | undefined;
    let number = 0;
    for (const { tag, content } of elements(bytes.toString('latin1'), ['date', 'post'], file.location)) {
      if (tag === 'date') time = dateOf(postText(content));
      else yield { id: `${author}-${++number}`, author, time, text: postText(content), meta };
    }
  }
}

export const blogXml: Reader = {
  id: 'blog-xml',
  description: 'The Blog Authorship Corpus: one file of posts for each blogger, with the labels in its name',
  accepts: (_path, opening) => /^\s*(<\?xml[^>]*>\s*)?<Blog>/.test(opening),
  read: (files) => inBatches(posts(files)),
};
