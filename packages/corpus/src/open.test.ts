import { readdirSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { Registry } from '@stylome/core';
import { describe, expect, it, vi } from 'vitest';
import { file, fixture, folder, jsonl, read, registry, rows, texts } from '../test/helpers.js';
import plugin, { inspectCorpus, isRawBatch, openCorpus, parseBatch, readCorpus } from './index.js';

const notes = fixture('tables/notes.jsonl');
const ids = async (path, request) => (await rows(path, ['id'], request)).flat().join(' ');
const many = jsonl(
  Array.from({ length: 30_000 }, (_, at) => ({
    time: 30_000 - at,
    text: `${at} ${'word '.repeat(at % 150)}`,
  })),
);

/** As a worker would, and with later batches finishing first. */
function elsewhere() {
  let delay = 20;
  return async (raw) => {
    const moved = structuredClone(raw);
    await setTimeout((delay = Math.max(0, delay - 5)));
    return parseBatch(moved, registry);
  };
}

describe('batches', () => {
  it('stay raw until a step needs the documents', async () => {
    for await (const batch of openCorpus({ paths: [notes] }, registry)) expect(isRawBatch(batch)).toBe(true);
    for await (const batch of openCorpus({ paths: [notes], order: 'time' }, registry))
      expect(isRawBatch(batch)).toBe(false);
  });

  it('give the same documents when parsed elsewhere, with ids by line and progress to the end', async () => {
    const path = file('many.jsonl', many);
    const onProgress = vi.fn();
    const { documents } = await read(path, {}, { parse: elsewhere(), onProgress });
    expect(documents).toHaveLength(30_000);
    expect(
      documents.every(({ id, text }, at) => id === `many.jsonl:${at + 1}` && text.startsWith(`${at} `)),
    ).toBe(true);
    expect(onProgress).toHaveBeenLastCalledWith(many.length, many.length);
    expect(await read(fixture('maildir'), {}, { parse: elsewhere() })).toEqual(
      await read(fixture('maildir')),
    );
  });

  it.each([
    ['JSON Lines', ['{"text":"one"}\n{"te', 'xt":"двa"}\n']],
    ['CSV', ['gender,text\nf,one\nm,', 'двa\n']],
  ])('come at once from a live pipe of %s', async (_, pieces) => {
    const stdin = new PassThrough();
    const batches = readCorpus({ paths: ['-'] }, registry, { stdin, parse: elsewhere() })[
      Symbol.asyncIterator
    ]();
    for (const [at, text] of ['one', 'двa'].entries()) {
      stdin.write(pieces[at]);
      expect((await batches.next()).value.documents).toMatchObject([{ text }]);
    }
    await batches.return?.();
  });

  it("come from another package's reader before the plain text reader", async () => {
    const shout = {
      id: 'shout',
      description: 'Capitals',
      accepts: (path) => path.endsWith('.shout'),
      async *read(files) {
        for await (const one of files)
          yield { documents: [{ id: one.path, text: (await one.text()).toUpperCase() }] };
      },
    };
    const both = new Registry([plugin, { name: 'stranger', contract: 1, readers: [shout] }]);
    const found: string[] = [];
    for await (const { documents } of readCorpus(
      { paths: [file('a.shout', 'hi'), file('b.txt', 'lo')] },
      both,
    ))
      found.push(documents[0].text);
    expect(found).toEqual(['HI', 'lo']);
  });

  it('refuse an unknown format or option, with the choices', async () => {
    await expect(read(notes, { format: 'docx' })).rejects.toThrow(/no reader "docx".*jsonl/);
    await expect(read(notes, { readers: { mail: { min: 1 } } })).rejects.toThrow(/minWords/);
  });
});

describe('steps', () => {
  it('filter by field, whatever the case, and count the rest', async () => {
    const { documents, dropped } = await read(notes, { where: { Gender: ['FEMALE'], age: ['34', '19'] } });
    expect(documents.map(({ id }) => id)).toEqual(['n1', 'n5']);
    expect(dropped).toEqual({ 'Gender is not FEMALE': 3, 'age is not 34 or 19': 1 });
    await expect(read(notes, { where: { gender: ['lady'] } })).rejects.toThrow(/include "female", "male"/);
  });

  it('order by time, by author or by a seed', async () => {
    expect(await ids(notes, { order: 'time' })).toBe('n3 n2 n6 n1 n5 n4');
    expect(await ids(notes, { order: 'author' })).toBe('n1 n5 n2 n6 n3 n4');
    const shuffled = await ids(notes, { order: 'shuffled', seed: 1 });
    expect(shuffled.split(' ').sort().join(' ')).toBe('n1 n2 n3 n4 n5 n6');
    expect(await ids(notes, { order: 'shuffled', seed: 1 })).toBe(shuffled);
    expect(await ids(notes, { order: 'shuffled', seed: 2 })).not.toBe(shuffled);
  });

  it('sort a corpus that spills to disk, and leave no file', async () => {
    const [path, spill] = [file('many.jsonl', many), folder({})];
    vi.stubEnv('TMPDIR', spill);
    const sorted = await texts(path, { order: 'time' });
    expect(sorted.map((text) => Number.parseInt(text)).every((number, at) => number === 29_999 - at)).toBe(
      true,
    );
    expect([sorted.length, readdirSync(spill)]).toEqual([30_000, []]);
    vi.stubEnv('TMPDIR', `${spill}/absent`);
    await expect(read(path, { order: 'time' })).rejects.toThrow(/needs room in .*TMPDIR/);
    vi.unstubAllEnvs();
  });

  it('do not guess the order of 01/02/2024', async () => {
    const path = file('a.csv', 'id,date,text\na,01/02/2024,x\nb,02/01/2024,y\n');
    await expect(read(path, { order: 'time' })).rejects.toThrow(/"01\/02\/2024".*--date-order/);
    expect(await ids(path, { order: 'time', dateOrder: 'dmy' })).toBe('b a');
    expect(await ids(path, { order: 'time', dateOrder: 'mdy' })).toBe('a b');
    await expect(read(file('a.csv', 'id,text\na,x\n'), { order: 'time' })).rejects.toThrow(
      /No document has a date/,
    );
  });

  it.each([
    ['01/02/2024', '02/01/2024', '14/01/2024', 'b c a'],
    ['1/2/24', '2/1/24', '1/14/24', 'a c b'],
    ['01-02-2024 09:00', '2024-01-20', '14-01-2024 9:00 pm', 'c b a'],
    ['03/03/2024', '01/01/2024', '02/02/2024', 'b c a'],
  ])('read %s, %s and %s in the one order that fits', async (a, b, c, expected) => {
    const path = file('a.csv', `id,date,text\na,${a},x\nb,${b},y\nc,${c},z\n`);
    expect(await ids(path, { order: 'time' })).toBe(expected);
  });

  it('take the order of day and month from the last of many rows', async () => {
    const path = file('a.csv', `when,text\n${'01/02/2024,x\n'.repeat(5000)}13/02/2024,y\n`);
    const { documents } = await read(path, { columns: { time: 'when' } });
    expect([documents.length, documents[0].time]).toEqual([5001, Date.UTC(2024, 1, 1)]);
  });

  it('stay unread when they mix two orders', async () => {
    const path = file('a.csv', 'id,date,text\na,14/02/2024,x\nb,02/14/2024,y\n');
    expect((await read(path)).documents.map(({ time }) => time)).toEqual([undefined, undefined]);
    await expect(read(path, { order: 'time' })).rejects.toThrow(/--date-order/);
  });

  it.each([
    '2021-03-14T15:30:00+01:00',
    '2021-03-14 14:30',
    '14.03.21 14:30:00',
    'March 14, 2021 2:30 PM',
    'Sun, 14 Mar 2021 06:30:00 -0800 (PST)',
    1615732200,
    1615732200000,
  ])('read the time %s', async (date) =>
    expect((await read(file('a.jsonl', jsonl([{ date, text: '' }])))).documents[0].time).toBe(
      Date.UTC(2021, 2, 14, 14, 30),
    ),
  );

  it("cut passages, and keep an unnamed work's together", async () => {
    const path = file(
      'a.jsonl',
      jsonl([
        { id: 'w', text: 'a b c d\ne f g h i' },
        { id: 'short', text: 'a' },
      ]),
    );
    expect(await rows(path, ['id', 'author', 'text'], { passageWords: 4 })).toEqual([
      ['w#1', 'w', 'a b c d'],
      ['w#2', 'w', 'e f g h'],
      ['short', undefined, 'a'],
    ]);
    expect((await read(path, { passageWords: 4 })).dropped).toEqual({
      'last passage under half the length': 1,
    });
    expect(await texts(path, { passageWords: 4, keepAll: true })).toContain('i');
  });

  it('cut annotated text between sentences', async () => {
    const { documents } = await read(fixture('conllu'), { passageWords: 2 });
    expect(documents[1]).toMatchObject({
      text: 'It rained.',
      sentences: [[{ start: 0 }, { start: 3, end: 9 }, { form: '.' }]],
    });
  });

  it("join an author's texts, but not across labels", async () => {
    const path = file(
      'a.csv',
      'author,gender,topic,text\nA,f,x,one\n,m,x,two\na ,F,y,three\n,m,x,four\nA,m,x,five\n',
    );
    expect(await rows(path, ['gender', 'topic', 'text'], { joinAuthors: true, label: 'gender' })).toEqual([
      ['f', undefined, 'one\n\nthree'],
      ['m', 'x', 'two'],
      ['m', 'x', 'four'],
      ['m', 'x', 'five'],
    ]);
  });
});

describe('inspection', () => {
  it('reports classes, gaps, conflicts and repeats', async () => {
    const long = (stem) => Array.from({ length: 100 }, (_, at) => `${stem}${at}`).join(' ');
    const path = file(
      'a.jsonl',
      jsonl([
        { id: '1', author: 'a', gender: 'Female', text: long('w') },
        { id: '2', author: 'A ', gender: ' female', text: long('w').toUpperCase() },
        { id: '3', author: 'a', gender: 'male', text: long('x') },
        { id: '4', author: 'b', gender: 'male', text: long('x').replace('x50', 'changed') },
        { id: '5', author: 'c', gender: 'constructor', text: long('w') },
        { id: '6', author: ' ', text: '', lang: 'ru' },
      ]),
    );
    const summary = await inspectCorpus(readCorpus({ paths: [path] }, registry), {
      label: 'gender',
      detectLanguage: () => 'en',
    });
    expect(summary).toMatchObject({
      documents: 6,
      authors: 3,
      withoutAuthor: 1,
      withoutLabel: 1,
      empty: 1,
      classes: [
        { label: 'female', documents: 2, authors: 1 },
        { label: 'male', documents: 2, authors: 2 },
        { label: 'constructor', documents: 1 },
      ],
      words: { total: 500, min: 0, median: 100, max: 100 },
      languages: [{ language: 'en', share: 5 / 6 }, { language: 'ru' }],
      duplicates: { documents: 2 },
      duplicatesAcrossAuthors: { documents: 1, examples: [['1', '5']] },
      nearDuplicatesAcrossAuthors: { documents: 1, examples: [['3', '4']] },
      authorsWithTwoLabels: {
        authors: 1,
        examples: [
          {
            author: 'a',
            labels: [
              { label: 'female', id: '1' },
              { label: 'male', id: '3' },
            ],
          },
        ],
      },
    });
    expect(summary.topAuthors[0]).toEqual({ author: 'a', documents: 3, words: 300, share: 0.5 });
  });
});
