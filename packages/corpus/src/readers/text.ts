import { type Document, InputError, type Reader, type SourceFile } from '@stylome/core';
import { z } from 'zod';
import { inBatches } from '../batches.js';
import { Spool } from '../spool.js';
import { impliedFields, patternFields, withFields } from './path-fields.js';

const options = z.strictObject({
  pattern: z.string().optional().describe('Fields from the end of each path, as in {gender}/{author}_*'),
});

const OTHER_FORMATS = /\.(pdf|rtf|html?|xml|docx?|odt|ods|xls|json|jsonl|csv|tsv|conllu|py|r|js|sh|ya?ml)$/i;

const BOOK_START = /^\*{3} ?START OF TH(?:E|IS) PROJECT GUTENBERG[^*]{0,400}\*{3}/im;
const BOOK_END = /^(?:\*{3} ?)?END OF (?:THE |THIS )?PROJECT GUTENBERG/im;

/** Project Gutenberg's header names the author, and its licence is nobody's style. */
function withoutBoilerplate(whole: string): string {
  if (!BOOK_START.test(whole.slice(0, 20_000))) return whole;
  const [, ...books] = whole.split(BOOK_START);
  return books.map((book) => book.split(BOOK_END, 1)[0].trim()).join('\n\n');
}

async function* plainDocuments(files: AsyncIterable<SourceFile>, pattern?: string): AsyncIterable<Document> {
  const fieldsOf = pattern ? patternFields(pattern) : () => ({});
  for await (const file of files) {
    const fields = fieldsOf(file.location);
    if (!fields)
      throw new InputError(
        `${file.location} does not fit text.pattern "${pattern}". Change the pattern, or move the file.`,
      );
    yield withFields(
      { id: file.location, text: withoutBoilerplate(await file.text()), meta: { file: file.location } },
      fields,
    );
  }
}

/** Which folder is the label shows only when every path is known. */
async function* labelledByPath(
  documents: AsyncIterable<Document>,
  label: string,
  keepAll: boolean,
): AsyncIterable<Document> {
  const spool = new Spool();
  try {
    const paths: string[] = [];
    for await (const document of documents) {
      spool.add(document);
      paths.push(document.id);
    }
    const fieldsOf = impliedFields(paths, label);
    // Prediction needs no label, so an unclear layout is no reason to stop it.
    if (typeof fieldsOf === 'string' && !keepAll) throw new InputError(fieldsOf);
    for (const [index, path] of paths.entries())
      yield withFields(spool.get(index), typeof fieldsOf === 'string' ? {} : (fieldsOf(path) ?? {}));
  } finally {
    spool.close();
  }
}

export const text: Reader<z.infer<typeof options>> = {
  id: 'text',
  description: 'Plain text: one document in each file',
  options,
  accepts: (path, opening) => /\.txt$/i.test(path) || (!OTHER_FORMATS.test(path) && !opening.includes('\0')),
  read(files, { pattern }, { label, keepAll = false }) {
    const documents = plainDocuments(files, pattern);
    return inBatches(label && !pattern ? labelledByPath(documents, label, keepAll) : documents);
  },
};
