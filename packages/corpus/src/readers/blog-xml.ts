import type { Document, Reader, SourceFile } from '@stylome/core';
import { inBatches } from '../batches.js';
import { parseTime } from '../records/time.js';
import { elements, loadEntityDecoder } from '../records/xml.js';
import { pathParts, stemOf } from './path-fields.js';

const NAME = /^([^.]+)\.([^.]+)\.(\d+)\.([^.]+)\.([^.]+)$/;

async function* posts(files: AsyncIterable<SourceFile>): AsyncIterable<Document> {
  const decodeEntities = await loadEntityDecoder();
  for await (const file of files) {
    const stem = stemOf(pathParts(file.path).at(-1) ?? '');
    const [, author = stem, gender, age, industry, sign] = NAME.exec(stem) ?? [];
    const meta = { file: file.location, ...(gender && { gender, age: Number(age), industry, sign }) };
    let time: number | undefined;
    let number = 0;
    for (const { tag, content } of elements(await file.text(), ['date', 'post'], file.location)) {
      if (tag === 'date') time = parseTime(content.replaceAll(',', ' ').trim());
      else yield { id: `${author}-${++number}`, author, time, text: decodeEntities(content).trim(), meta };
    }
  }
}

export const blogXml: Reader = {
  id: 'blog-xml',
  description: 'The Blog Authorship Corpus: one file of posts for each blogger, with the labels in its name',
  accepts: (_path, opening) => /^\s*(<\?xml[^>]*>\s*)?<Blog>/.test(opening),
  read: (files) => inBatches(posts(files)),
};
