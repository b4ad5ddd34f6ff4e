import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isInputError } from '@stylome/core';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { file, filesOf, fixture, folder, pipe, read, rows, tarGz, texts, zip } from '../../test/helpers.js';

const label = 'gender';

describe('folders of text', () => {
  it('takes the label and the author from the folders', async () => {
    const found = await rows(fixture('texts'), ['gender', 'author'], { label });
    expect(found.map((row) => row.join(' '))).toEqual([
      'female writer-a',
      'female writer-a',
      'female writer-c',
      'male writer-b',
      'male writer-b',
      'male writer-d',
    ]);
  });

  it('takes the label from folders that are named one by one, or from the names of files', async () => {
    const root = folder({ 'f/1.txt': 'a', 'm/1.txt': 'b' });
    expect(await rows([join(root, 'f'), join(root, 'm')], ['gender'], { label })).toEqual([['f'], ['m']]);
    const flat = folder({ '1_f.txt': 'a', '2_m.txt': 'b', '3_f.txt': 'c', '4_m.txt': 'd' });
    expect((await rows(flat, ['gender'], { label })).flat()).toEqual(['f', 'm', 'f', 'm']);
  });

  it('asks for a pattern when the layout is ambiguous, and follows it', async () => {
    const root = folder({ '2020/f/ann_1.txt': 'a', '2020/m/bo_1.txt': 'b', '2021/f/cy_1.txt': 'c' });
    await expect(read(root, { label })).rejects.toThrow(/text\.pattern/);
    expect((await rows(root, ['gender'], { label, keepAll: true })).flat()).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    const readers = { text: { pattern: '{part}/{gender}/{author}_*' } };
    expect((await rows(root, ['part', 'gender', 'author'], { label, readers }))[2]).toEqual([
      '2021',
      'f',
      'cy',
    ]);
  });

  it('joins a table by file or by author, and does not read it as a text', async () => {
    const files = { 'ann_1.txt': 'a', 'bo_1.txt': 'b', 'stray.txt': 'c' };
    for (const table of [
      'Labels\n\nFile;Author;Sex\nann_1;ann;f\nbo_1.txt;bo;m\n',
      'author,gender\nANN,f\nbo,m\n',
    ]) {
      const root = folder({ ...files, 'labels.csv': table });
      const request = { label, labels: join(root, 'labels.csv') };
      expect(await rows(root, ['author', 'gender'], request)).toEqual([
        ['ann', 'f'],
        ['bo', 'm'],
        [undefined, undefined],
      ]);
      expect((await read(root, request)).dropped).toEqual({});
    }
  });

  it.each([
    ['author,gender\nzed,f\n', /No row .* matches a document. It lists "zed"/],
    ['author,gender\nwriter-a,f\nwriter-a,m\n', /"writer-a" on lines 2 and 3/],
    ['a,b,c\n1,2,3\n', /needs a column named author, file or id/],
  ])('explains the table %j', async (table, message) => {
    await expect(read(fixture('tables/notes.csv'), { labels: file('labels.csv', table) })).rejects.toThrow(
      message,
    );
  });
});

describe('folders and archives', () => {
  const clutter = {
    '.DS_Store': '\0\0',
    '~$notes.xlsx': 'lock',
    '__MACOSX/a/._b.txt': 'x',
    'README.md': 'About',
    '.~lock.a.csv#': 'x',
  };

  it.each(['texts', 'maildir', 'pan', 'blogs', 'tei', 'conllu'])(
    'read %s alike, and pass over clutter',
    async (name) => {
      const view = async (path) => {
        const { documents, dropped } = await read(path, { label });
        return {
          dropped,
          documents: documents.map(({ author, text, meta }) => [author, meta?.gender, text]),
        };
      };
      const expected = await view(fixture(name));
      expect(expected.documents.length).toBeGreaterThan(0);
      const files = { ...clutter, ...filesOf(fixture(name)) };
      expect(await view(folder(files))).toEqual(expected);
      expect(await view(file('a.zip', zip(files)))).toEqual(expected);
      expect(await view(file('a.tar.gz', await tarGz(files)))).toEqual(expected);
    },
  );

  it.each(['jsonl', 'xlsx', 'csv'])('read a %s table inside an archive', async (extension) => {
    const path = fixture(`tables/notes.${extension}`);
    const files = { [`in/notes.${extension}`]: readFileSync(path) };
    expect(await texts(file('a.zip', zip(files)))).toEqual(await texts(path));
    expect(await texts(file('a.tgz', await tarGz(files)))).toEqual(await texts(path));
  });

  it('count the files of another format', async () => {
    const { documents, dropped } = await read(
      folder({ 'a.txt': 'one text', 'b.txt': 'two', 'c.png': '\x89PNG\0' }),
    );
    expect([documents.length, dropped]).toEqual([2, { 'file not in the text format': 1 }]);
  });

  it('are refused when cut short, empty or absent', async () => {
    const files = filesOf(fixture('maildir'));
    await expect(read(file('a.tgz', (await tarGz(files)).subarray(0, 600)))).rejects.toThrow(
      /a\.tgz.* is damaged/,
    );
    await expect(read(file('a.zip', zip(files).subarray(0, 600)))).rejects.toThrow(/a\.zip is damaged/);
    await expect(read(folder({}))).rejects.toThrow(/holds no file in a known format/);
    await expect(read('no/such.csv')).rejects.toThrow(/There is no file or folder no\/such\.csv/);
  });
});

describe('published formats', () => {
  it("reads the blog corpus's broken XML", async () => {
    expect(await rows(fixture('blogs'), ['id', 'gender', 'age', 'time', 'text'])).toEqual([
      [
        '1001-1',
        'female',
        '24',
        String(Date.UTC(2004, 2, 14)),
        'I <3 the new library & its chairs, though a<b is all the maths I did.',
      ],
      ['1001-2', 'female', '24', String(Date.UTC(2004, 3, 2)), 'Exams & more exams.'],
      ['1002-1', 'male', '41', String(Date.UTC(2004, 6, 30)), 'The shed has a roof again.'],
    ]);
  });

  it('reads blog posts of two encodings in one file', async () => {
    const xml = Buffer.concat([
      Buffer.from('<Blog><post>café</post>'),
      Buffer.from('<post>caf\xe9\x85</post></Blog>', 'latin1'),
    ]);
    expect(await texts(file('1.male.20.Arts.Leo.xml', xml))).toEqual(['café', 'café…']);
  });

  it('reads PAN', async () => {
    expect(await rows(fixture('pan'), ['author', 'gender', 'variety', 'language', 'text'])).toEqual([
      ['a1', 'female', 'ireland', 'en', 'Tea first, then <b>everything</b> else &amp; more'],
      ['a1', 'female', 'ireland', 'en', 'The bus is late again'],
      ['b2', 'male', 'canada', 'en', 'Two goals in five minutes'],
    ]);
  });

  it.each([
    [
      'b2:::M:::25-34:::0.2:::-0.1:::0:::0.3:::0.4',
      { gender: 'male', age: '25-34', stable: '-0.1', open: '0.4' },
    ],
    ['b2:::human:::female', { kind: 'human', gender: 'female' }],
  ])("reads PAN's truth line %s", async (truth, meta) => {
    const { documents } = await read(
      folder({ 'b2.xml': readFileSync(fixture('pan/en/b2.xml')), 'truth.txt': truth }),
    );
    expect(documents).toMatchObject([{ meta }]);
  });

  it("reads a TEI body, without the header or an editor's words", async () => {
    expect(await rows(fixture('tei'), ['id', 'author', 'gender', 'language', 'text'])).toEqual([
      [
        'INV001',
        'Writer, A.',
        'female',
        'en',
        'One\n\nThe mill stood quite still, and the miller & his dog slept by the dore.\n\nTurn, wheel,\nturn.',
      ],
    ]);
  });

  it.each(['tei/story.xml', 'pan/en/b2.xml', 'blogs/1002.male.41.indUnk.Aries.xml'])(
    'refuses %s cut short',
    async (name) => {
      await expect(read(file('a.xml', readFileSync(fixture(name)).subarray(0, -45)))).rejects.toThrow(
        /cut short/,
      );
    },
  );

  it('reads CoNLL-U with offsets into the text', async () => {
    const path = fixture('conllu/notes.conllu');
    expect(await rows(path, ['id', 'author', 'gender', 'text'])).toEqual([
      ['d1', 'writer-a', 'female', "I didn't go. It rained."],
      ['d2', 'writer-b', 'male', 'Good.'],
    ]);
    const [{ text, sentences = [] }] = (await read(path)).documents;
    expect(sentences.map((words) => words.map(({ start, end }) => text.slice(start, end)).join(' '))).toEqual(
      ["I didn't didn't go .", 'It rained .'],
    );
    expect(sentences[0][1]).toMatchObject({
      form: 'did',
      lemma: 'do',
      upos: 'AUX',
      morphology: { Tense: 'Past' },
      head: 4,
      relation: 'aux',
    });
    const bySentence = await rows(path, ['id', 'author'], { readers: { conllu: { unit: 'sentence' } } });
    expect(bySentence).toEqual([
      ['1', 'writer-a'],
      ['2', 'writer-a'],
      ['3', 'writer-b'],
    ]);
    await expect(read(file('a.conllu', '# sent_id = 1\n1 Good good ADJ\n'))).rejects.toThrow(
      /line 2 is not a word/,
    );
  });

  it('starts a CoNLL-U document at each change of speaker', async () => {
    const said = (speaker) =>
      `${speaker && `# speaker = ${speaker}\n`}1\tYes\tyes\tINTJ\t_\t_\t0\troot\t_\t_\n\n`;
    const found = await rows(file('a.conllu', ['a', 'a', 'b', ''].map(said).join('')), ['author', 'text']);
    expect(found).toEqual([
      ['a', 'Yes Yes'],
      ['b', 'Yes'],
      [undefined, 'Yes'],
    ]);
  });
});

describe('a damaged file', () => {
  it.each([
    ['csv', 'tables/notes.csv'],
    ['jsonl', 'tables/notes.jsonl'],
    ['json', 'tables/notes.json'],
    ['xlsx', 'tables/notes.xlsx'],
    ['tei', 'tei/story.xml'],
    ['pan', 'pan/en/a1.xml'],
    ['blog-xml', 'blogs/1001.female.24.Student.Leo.xml'],
    ['conllu', 'conllu/notes.conllu'],
    ['mail', 'mail/list.mbox'],
  ])('gives %s documents or a message, and never a crash', async (format, name) => {
    const bytes = readFileSync(fixture(name));
    const damage = fc.tuple(
      fc.nat(bytes.length),
      fc.nat(40),
      fc.string({ unit: fc.constantFrom(...'<>"{}[],\t\n=#-a1'.split('')) }),
    );
    const property = fc.property(damage, async ([at, length, insert]) => {
      const stdin = pipe(
        Buffer.concat([bytes.subarray(0, at), Buffer.from(insert), bytes.subarray(at + length)]),
      );
      const outcome = await read('-', { format }, { stdin }).catch((error) => error);
      if (outcome instanceof Error) expect(isInputError(outcome), outcome.stack).toBe(true);
      else
        for (const { id, text } of outcome.documents)
          expect([typeof id, typeof text]).toEqual(['string', 'string']);
    });
    await fc.assert(property, { seed: 2, numRuns: 80 });
  });
});
