import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { csvLine } from '@stylome/core';
import * as fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { file, fixture, jsonl, pipe, read, rows, texts } from '../../test/helpers.js';
import { jsonLine } from '../index.js';

const FIELDS = ['id', 'author', 'gender', 'age', 'time', 'text'];
const csv = readFileSync(fixture('tables/notes.csv'), 'utf8');
const clean = await rows(fixture('tables/notes.jsonl'), FIELDS);

describe('tables', () => {
  it('reads each part of a record', () => {
    expect(clean).toHaveLength(6);
    const text = 'He said "bring the ladder", and then he left.\nI waited an hour.';
    expect(clean[1]).toEqual(['n2', 'writer-b', 'male', '27.5', String(Date.UTC(2021, 0, 2)), text]);
  });

  it.each(['json', 'csv', 'tsv', 'xlsx'])('gives the same from %s, gzipped or not', async (extension) => {
    const path = fixture(`tables/notes.${extension}`);
    expect(await rows(path, FIELDS)).toEqual(clean);
    expect(await rows(file(`notes.${extension}.gz`, gzipSync(readFileSync(path))), FIELDS)).toEqual(clean);
  });

  it.each(['jsonl', 'json', 'csv', 'tsv'])('recognises %s on standard input', async (extension) => {
    const stdin = pipe(readFileSync(fixture(`tables/notes.${extension}`)));
    expect(await rows('-', FIELDS, {}, { stdin })).toEqual(clean);
  });

  it.each([
    'Dear Sam, text, call or write, as you like.\nYours, A.\n',
    '{sigh} what a day\n',
    'Good morning, post\n',
    'Note: buy milk\nAlso: eggs\n',
    '',
  ])('takes the prose %j on standard input as one document', async (prose) =>
    expect(await texts('-', {}, { stdin: pipe(prose) })).toEqual([prose]),
  );

  it.each([
    ['CRLF and a byte-order mark', `\ufeff${csv.replaceAll('\n', '\r\n')}`],
    ['UTF-16', iconv.encode(csv, 'utf-16')],
    ['windows-1252', iconv.encode(csv, 'windows-1252')],
    ['other spellings of the header', csv.replace(/.*/, 'ID, Author_ID ,Gender,AGE,Date,Text ')],
    ['a title and empty rows', `Spring notes,,,,,\n\n${csv.replace('\nn3', '\n,,,,,\n\nn3')}\n\n`],
    ['a repeated header', csv.replace('\nn3', `\n${csv.split('\n')[0]}\nn3`)],
    ['dotted dates', csv.replace(/(\d{4})-(\d\d)-(\d\d)/g, '$3.$2.$1')],
    ["a spreadsheet's day numbers", csv.replace('2021-03-14', '44269')],
  ])('is not changed by %s', async (_, content) => {
    expect(await rows(file('notes.csv', content), FIELDS)).toEqual(clean);
  });

  it('reads semicolons with decimal commas', async () => {
    const path = file('a.csv', 'sep=;\nscore;text\n3,125;one, two\n4;3,5\n');
    expect(await rows(path, ['score', 'text'])).toEqual([
      ['3.125', 'one, two'],
      ['4', '3,5'],
    ]);
  });

  it('reads TSV whose texts start with a quotation mark', async () => {
    const path = file('a.tsv', 'gender\ttext\nf\t"Well" she said\nm\tplain\nf\t"Open\n');
    expect(await texts(path)).toEqual(['"Well" she said', 'plain', '"Open']);
  });

  it('keeps the commas in a table of one column', async () => {
    expect(await texts(file('a.csv', 'text\none, two\nthree\n'))).toEqual(['one, two', 'three']);
  });

  it('reads a table with no header if it is a label and a text, or the columns are named', async () => {
    const path = file('a.csv', 'f,the first text\nm,the second text\nf,the third text\n');
    expect((await rows(path, ['gender', 'text'], { label: 'gender' }))[0]).toEqual(['f', 'the first text']);
    expect(await rows(path, ['sex'], { readers: { csv: { header: 'sex,text' } } })).toEqual([
      ['f'],
      ['m'],
      ['f'],
    ]);
    await expect(read(path)).rejects.toThrow(/no text column.*--text-column.*csv\.header/);
  });

  it('does not take an unknown header for a row', async () => {
    const path = file('a.csv', 'Gruppe,Antwort\nf,the first text\nf,the second text\n');
    await expect(read(path, { label: 'gender' })).rejects.toThrow(/"Gruppe", "Antwort"/);
    expect(await texts(path, { columns: { text: 'antwort' } })).toHaveLength(2);
    await expect(read(path, { columns: { text: 'antwort', author: 'who' } })).rejects.toThrow(
      /"who".*--author-column/,
    );
  });

  it('finds the label under a common other name', async () => {
    expect(await rows(fixture('tables/notes-ru.csv'), ['gender'], { label: 'gender' })).toEqual([
      ['ж'],
      ['м'],
    ]);
  });

  it('passes on empty and unlabelled rows, and takes a blank or NA author as missing', async () => {
    const path = file('a.csv', 'author,gender,text\n ,f,\nNA,NA,NA\nb,,hello\n');
    expect(await rows(path, ['author', 'gender', 'text'])).toEqual([
      [undefined, 'f', ''],
      [undefined, undefined, 'NA'],
      ['b', undefined, 'hello'],
    ]);
  });

  it('treats constructor and __proto__ like any other name', async () => {
    const names = ['__proto__', 'constructor'];
    expect(await rows(file('a.csv', '__proto__,constructor,text\na,b,c\n'), names)).toEqual([['a', 'b']]);
    const path = file('a.jsonl', '{"__proto__":"a","constructor":"b","text":"c"}');
    expect(await rows(path, names, { order: 'shuffled' })).toEqual([['a', 'b']]);
  });

  it("finds the author and the label in a post's user object", async () => {
    const post = { id: 1, full_text: 'Hello', user: { id: 7, screen_name: 'invented', gender: 'f' } };
    const { documents } = await read(file('posts.jsonl', JSON.stringify(post)), { label: 'gender' });
    expect(documents).toMatchObject([{ id: '1', author: '7', text: 'Hello', meta: { gender: 'f' } }]);
  });

  it('reads objects of changing shape, wrapped or with nested fields', async () => {
    const data = [
      { text: 'a', gender: 'f' },
      { Gender: 'm', Text: ['b', 'c'] },
      { text: null, meta: { gender: 'f' } },
    ];
    const expected = [
      ['f', 'a'],
      ['m', 'b\n\nc'],
      ['f', ''],
    ];
    expect(await rows(file('a.json', JSON.stringify({ version: 1, data })), ['gender', 'text'])).toEqual(
      expected,
    );
    expect(await rows(file('a.json', jsonl(data)), ['gender', 'text'])).toEqual(expected);
  });

  it.each([
    ['a.csv', 'gender,text\nf,"two\nlines"\nm,one, too many\n', /a\.csv, line 4 has 3 cells/],
    ['a.csv', 'gender,text\nf,fine\nm,"never closed\nf,lost\n', /line 3 has a misplaced or unclosed quote/],
    ['a.csv', 'text,gender,Gender\na,f,m\n', /two columns named "Gender"/],
    [
      'a.jsonl',
      `${'{"text":"ok"}\n'.repeat(90_000)}\n{"text":"cut`,
      /a\.jsonl, line 90002 is not valid JSON/,
    ],
    ['a.jsonl', '{"text":"ok"}\n{"words":"x"}\n', /line 2 has no text column. It has: "words"/],
    ['a.jsonl', '{"text":"ok"}\n7\n', /line 2 is not an object/],
    ['a.xlsx', 'not a workbook', /a\.xlsx is damaged/],
    [
      'a.jsonl.gz',
      gzipSync('{"text":"ok"}\n'.repeat(99)).subarray(0, 30),
      /a\.jsonl\.gz is damaged or cut short/,
    ],
    ['a.pdf', '%PDF-1.4', /no known format.*--format/],
  ])('explains a faulty %s (%#)', async (name, content, message) => {
    await expect(read(file(name, content))).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringMatching(message),
    });
  });
});

describe('encodings', () => {
  const russian = 'Вчера я долго гуляла по набережной, а потом зашла к подруге на чай.';

  it.each(['utf-8', 'windows-1251', 'koi8-r', 'cp866'])(
    'finds %s after megabytes of ASCII',
    async (encoding) => {
      const text = `${'plain words\n'.repeat(200_000)}${russian}`;
      const [result] = await texts(file('a.txt', iconv.encode(text, encoding)));
      expect(result.slice(-100)).toBe(text.slice(-100));
      expect(result.length).toBe(text.length);
    },
  );

  it.each(['utf-8', 'windows-1251', 'utf-16'])('reads %s cut at any byte', async (encoding) => {
    const bytes = iconv.encode(`Hi\r\n${russian}`, encoding);
    for (let cut = 1; cut < 16; cut++) {
      const stdin = pipe(bytes.subarray(0, cut), bytes.subarray(cut));
      expect(await texts('-', {}, { stdin })).toEqual([`Hi\n${russian}`]);
    }
  });

  it.each([
    'The café was shut.',
    'It’s “fine” – really.',
    'El niño comió en la montaña, y después volvió a casa.',
    'Schöne Grüße für später.',
    'It cost £5.',
  ])('reads %j in windows-1252', async (text) =>
    expect(await texts(file('a.txt', iconv.encode(text, 'windows-1252')))).toEqual([text]),
  );

  it('refuses UTF-8 that turns into something else', async () => {
    const stdin = pipe(`${russian}\n`, iconv.encode(russian, 'windows-1251'));
    await expect(read('-', {}, { stdin })).rejects.toThrow(/not UTF-8.*--encoding/);
  });

  it('reads JSON Lines that are not UTF-8 only when a mark or the user says so', async () => {
    const lines = jsonl([{ text: 'ok' }, { text: russian }]);
    expect(await texts(file('a.jsonl', iconv.encode(lines, 'utf-16')))).toEqual(['ok', russian]);
    const path = file('a.jsonl', iconv.encode(lines, 'windows-1251'));
    await expect(read(path)).rejects.toThrow(/line 2 has bytes that are not UTF-8/);
    expect(await texts(path, { encoding: 'cp1251' })).toEqual(['ok', russian]);
    await expect(read(path, { encoding: 'klingon' })).rejects.toThrow(/"klingon"/);
  });
});

describe('any records, cut into any pieces', () => {
  const text = fc.string({
    unit: fc.constantFrom('a', 'я', '😀', ' ', ',', ';', '\t', '"', '\n', '\\', '{', '['),
    maxLength: 30,
  });
  const records = fc.array(fc.record({ author: fc.stringMatching(/^w[a-z]{1,5}$/), text }), {
    minLength: 1,
    maxLength: 8,
  });
  const writers = {
    csv: (some) =>
      csvLine(['author', 'text']) +
      some.map(({ author, text }) => `${author},"${text.replaceAll('"', '""')}"\n`).join(''),
    jsonl: (some) => some.map((record, id) => jsonLine({ id: `d${id}`, ...record })).join(''),
    json: (some) => JSON.stringify(some, null, 1),
  };

  it.each(Object.entries(writers))('come back from %s', async (format, write) => {
    const property = fc.property(
      records,
      fc.integer({ min: 1, max: 40 }),
      fc.boolean(),
      async (some, size, windows) => {
        const bytes = Buffer.from(windows ? `\ufeff${write(some).replaceAll('\n', '\r\n')}` : write(some));
        const pieces = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
          bytes.subarray(at * size, (at + 1) * size),
        );
        const result = await rows('-', ['author', 'text'], { format }, { stdin: pipe(...pieces) });
        expect(result).toEqual(some.map(({ author, text }) => [author, text]));
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

describe('writing', () => {
  it('keeps text as text in a spreadsheet, and numbers as numbers', () => {
    expect(csvLine(['=1+1', '@x', '-2.5', -3, '- dash', '+1e3', ' =x', 'a,"b"', undefined, '<script>'])).toBe(
      `'=1+1,'@x,-2.5,-3,'- dash,+1e3,' =x,"a,""b""",,<script>\n`,
    );
  });

  it('writes JSON Lines that read back the same, with a displaced field kept', async () => {
    const path = file('a.csv', 'user,date,text,summary\nb,2021-03-14 10:00,long,short\n');
    const { documents } = await read(path, { columns: { text: 'summary' } });
    const again = await read(file('b.jsonl', jsonLine(documents[0])));
    expect(again.documents).toMatchObject([
      {
        id: 'a.csv:1',
        author: 'b',
        time: Date.UTC(2021, 2, 14, 10),
        text: 'short',
        meta: { source_text: 'long' },
      },
    ]);
  });
});
