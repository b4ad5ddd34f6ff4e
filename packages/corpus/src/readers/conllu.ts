import {
  type AnnotatedWord,
  type Document,
  fieldKey,
  InputError,
  type ReadContext,
  type Reader,
  type Sentence,
  type SourceFile,
} from '@stylome/core';
import { z } from 'zod';
import { inBatches } from '../batches.js';
import { LIMITS, tooLarge, tooMany } from '../limits.js';
import { findColumn, namesOf } from '../records/columns.js';
import { recordReader } from '../records/documents.js';

const options = z.strictObject({
  unit: z
    .enum(['document', 'sentence'])
    .default('document')
    .describe('What makes one document: each # newdoc, or each sentence'),
});

/** One sentence's lines. Its offsets start at 0. */
interface Block {
  readonly comments: Map<string, string>;
  readonly words: AnnotatedWord[];
  text: string;
  /** The span of the latest token, which the words of a contraction share, and the last of those words. */
  token: { start: number; end: number; lastWord: number };
}

const COLUMNS = 10;
const OF_SENTENCE = /^(text(_\w+)?|sent_id|new(doc|par)([ _]id)?|translit|global\.\w+)$/;

const emptyBlock = (): Block => ({
  comments: new Map(),
  words: [],
  text: '',
  token: { start: 0, end: 0, lastWord: 0 },
});

function addWord(
  block: Block,
  [id, form, lemma, upos, , features, head, relation, , misc]: readonly string[],
): void {
  // An empty node stands for a word that was not written.
  if (id.includes('.')) return;
  const [first, last] = id.split('-').map(Number);
  if (first > block.token.lastWord) {
    block.token = { start: block.text.length, end: block.text.length + form.length, lastWord: last ?? first };
    block.text += misc.includes('SpaceAfter=No') ? form : `${form} `;
  }
  if (last !== undefined) return;
  const morphology = Object.fromEntries(
    features === '_' ? [] : features.split('|').map((pair) => pair.split('=', 2)),
  );
  const { start, end } = block.token;
  block.words.push({
    start,
    end,
    form,
    lemma: lemma === '_' ? form : lemma,
    upos,
    morphology,
    ...(head !== '_' && { head: Number(head), relation }),
  });
}

async function* linesOf(file: SourceFile): AsyncIterable<string[]> {
  let open = '';
  for await (const piece of file.strings()) {
    const lines = piece.split('\n');
    lines[0] = open + lines[0];
    open = lines.pop() ?? '';
    if (open.length > LIMITS.document)
      throw tooLarge(`A line of ${file.location}`, LIMITS.document, 'CoNLL-U has one word on each line.');
    yield lines;
  }
  yield [open, ''];
}

async function* blocksOf(file: SourceFile): AsyncIterable<Block> {
  let block = emptyBlock();
  let number = 0;
  for await (const lines of linesOf(file)) {
    for (const line of lines) {
      number++;
      if (line.startsWith('#')) {
        const [name, ...value] = line.slice(1).split('=');
        block.comments.set(name.trim().replace(/^meta::/, ''), value.join('=').trim());
      } else if (line.trim() !== '') {
        const cells = line.split('\t');
        if (cells.length < COLUMNS || !/^\d+([-.]\d+)?$/.test(cells[0]) || !/^(\d+|_)$/.test(cells[6])) {
          throw new InputError(
            `${file.location}, line ${number} is not a word of CoNLL-U, which has a number and nine more columns, with tabs between.`,
          );
        }
        addWord(block, cells);
        if (block.words.length > LIMITS.sentenceWords) {
          throw tooMany(
            `${file.location}, line ${number}: the sentence`,
            LIMITS.sentenceWords,
            'words',
            'End each sentence with an empty line.',
          );
        }
      } else if (block.words.length > 0) {
        yield block;
        block = emptyBlock();
      }
    }
  }
}

async function* documentsOf(
  file: SourceFile,
  bySentence: boolean,
  context: ReadContext,
): AsyncIterable<Document> {
  let fields = new Map<string, string>();
  let sentences: Sentence[] = [];
  /** Fields that sentences state one by one, so that a sentence without one does not inherit it. */
  const repeated = new Set<string>();
  let text = '';
  let size = 0;
  let number = 0;
  const origin = { path: file.path, where: (place: number) => `${file.location}, document ${place}` };
  const personal = [...namesOf('author', context), context.label ?? ''];
  function finish(): Document {
    const read = recordReader(
      ['text', ...fields.keys()],
      { ...context, columns: { ...context.columns, text: 'text' } },
      origin,
      ++number,
    );
    const document = { ...read([text, ...fields.values()], number), sentences };
    [sentences, text, size] = [[], '', 0];
    return document;
  }
  for await (const { comments, words, text: sentence } of blocksOf(file)) {
    const newdoc = [...comments.keys()].find((name) => /^newdoc(id)?$/.test(fieldKey(name)));
    const own = [...comments].filter(([name, value]) => value !== '' && !OF_SENTENCE.test(name));
    for (const [name, value] of own)
      if (newdoc === undefined && fields.get(name) === value) repeated.add(name);
    const values = new Map([...[...repeated].map((name) => [name, undefined] as const), ...own]);
    // Another speaker, or another label, is another document.
    const changed = [...values].some(
      ([name, value]) => fields.get(name) !== value && findColumn([name], personal) === 0,
    );
    if (sentences.length > 0 && (bySentence || newdoc !== undefined || changed)) {
      yield finish();
      for (const name of ['id', ...repeated]) fields.delete(name);
    }
    if (newdoc !== undefined) fields = new Map();
    if (sentences.length === 0) {
      const id = comments.get(bySentence ? 'sent_id' : (newdoc ?? 'sent_id'));
      for (const [name, value] of own) fields.set(name, value);
      if (id && (newdoc !== undefined || bySentence)) fields.set('id', id);
    } else text += comments.has('newpar') || comments.has('newpar id') ? '\n\n' : ' ';
    const offset = text.length;
    sentences.push(words.map((word) => ({ ...word, start: word.start + offset, end: word.end + offset })));
    text += sentence.trimEnd();
    size += words.length;
    if (size > LIMITS.annotatedWords) {
      const fix = 'Mark its parts with # newdoc, or add --set conllu.unit=sentence.';
      throw tooMany(`A document in ${file.location}`, LIMITS.annotatedWords, 'words', fix);
    }
  }
  if (sentences.length > 0) yield finish();
}

export const conllu: Reader<z.infer<typeof options>> = {
  id: 'conllu',
  description: 'CoNLL-U: text with its lemmas, tags and dependencies',
  options,
  accepts: (path, opening) =>
    /\.conllu$/i.test(path) ||
    /^(#.*\r?\n)*1(-\d)?(\t[^\t\n]+){5}\t(\d+|_)(\t[^\t\n]+){3}\n/.test(opening) ||
    /^# (newdoc|sent_id)\b/.test(opening),
  async *read(files, { unit }, context) {
    for await (const file of files) yield* inBatches(documentsOf(file, unit === 'sentence', context));
  },
};
