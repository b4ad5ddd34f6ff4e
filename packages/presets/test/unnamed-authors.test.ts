import { range, seededRandom, shuffle } from '@stylome/core';
import { runExperiment } from '@stylome/node/experiment';
import { evaluate, withRuntime } from '@stylome/presets';
import { expect, test } from 'vitest';
import { inventRows, scratchFolder, toCsv, toDocuments, WORDS, writerOf } from './helpers.js';

const coins = shuffle(range(120), seededRandom(2));
/** Writers who are easily told apart, with labels that mean nothing, and no author field. */
const unnamed = (change) =>
  inventRows('en', { writers: 120, sentences: 1, petWords: 8 }).map(({ author, ...row }, at) => {
    const writer = writerOf({ author });
    return { ...row, gender: coins[writer] % 2 ? 'x' : 'y', ...change(writer, at) };
  });
// Three standard errors for 120 authors.
const CHANCE = 0.637;

test.each([
  ['a field of another name', 'the field "nick"', (writer) => ({ nick: `N${writer}` })],
  ['the file name', 'part 2 of the id or file name', (writer, at) => ({ id: `a/essay_${writer}_${at}.txt` })],
  [
    'a field beside that of a forum',
    'the field "nick"',
    (writer, at) => ({ nick: writer, forum: `${coins[writer] % 2} ${Math.floor(at / 120)}` }),
  ],
  [
    'the id, beside a forum',
    'the id',
    (writer, at) => ({ id: writer, forum: `${coins[writer] % 2} ${Math.floor(at / 120)}` }),
  ],
  [
    'a field beside that of the work, with some labels mistyped',
    'the field "novelist"',
    (writer, at) => ({
      work: `${writer} ${at < 240}`,
      novelist: writer,
      ...(at % 41 === 0 && { gender: 'x' }),
    }),
  ],
])('authors who stand only in %s are kept whole', async (_, clue, change) => {
  const { document, protocol, cautions } = await evaluate(toDocuments(unnamed(change)), WORDS);
  expect(protocol).toBe(`5 folds, authors guessed from ${clue}`);
  expect(cautions.join()).toContain(`agree in ${clue}`);
  expect(document.balancedAccuracy).toBeLessThan(CHANCE);
});

test('a score that differs for every person does not hide them', async () => {
  const rows = unnamed((writer) => ({ nick: writer, score: coins[writer] + 0.5 }));
  const result = await evaluate(toDocuments(rows), { ...WORDS, learner: 'ridge', label: 'score' });
  expect(result).toMatchObject({ protocol: expect.stringContaining('"nick"'), beatsChance: false });
});

test('fields that are no people are not taken for them, even in a file sorted by label', async () => {
  const rows = unnamed((writer, at) => ({
    year: 2000 + (at % 13),
    code: coins[writer] % 2,
    url: `u${at}`,
    title: [
      ['Mr', 'Sir', 'Lord'],
      ['Ms', 'Mrs', 'Miss'],
    ][coins[writer] % 2][at % 3],
  }));
  const sorted = rows.toSorted((a, b) => a.gender.localeCompare(b.gender));
  const { protocol, document } = await evaluate(toDocuments(sorted), WORDS);
  expect(protocol).toBe('5 folds, authors unknown');
  expect(document.balancedAccuracy).toBeGreaterThan(CHANCE);
});

test('a cohort is the age under another name', async () => {
  const rows = unnamed((writer) => ({ age: 20 + (writer % 15), cohort: 1990 - (writer % 15) }));
  const { protocol } = await evaluate(toDocuments(rows), { ...WORDS, learner: 'ridge', label: 'age' });
  expect(protocol).toBe('5 folds, authors unknown');
});

async function crossing(corpora) {
  const pipelines = { words: { features: WORDS.features, learner: WORDS.learner } };
  const experiment = { corpora, pipelines, studies: [{ study: 'matrix' }] };
  const { studies } = await withRuntime({ workers: 1 }, (runtime) => runExperiment(runtime, experiment));
  return studies[0].cells[1];
}

test('two genres of one file share their guessed authors', async () => {
  const rows = unnamed((writer, at) => ({ nick: writer, genre: Math.floor(at / 120) }));
  const path = scratchFolder({ 'all.csv': toCsv(rows) })('all.csv');
  const across = await crossing({ a: { path, where: { genre: 0 } }, b: { path, where: { genre: 1 } } });
  expect(across.protocol).toContain('common folds');
  expect(across.score.value).toBeLessThan(CHANCE);
});

test("passages of novels in files are kept with their novelist's other novels", async () => {
  const rows = unnamed((writer, at) => ({ id: `w${writer}_novel${at}.txt` }));
  const path = scratchFolder({ 'novels.csv': toCsv(rows) })('novels.csv');
  const result = await evaluate({ paths: [path], passageWords: 12 }, WORDS);
  expect(result).toMatchObject({ authors: null, protocol: expect.stringContaining('part 2 of the id') });
  expect(result.document.balancedAccuracy).toBeLessThan(CHANCE);
});

test('a text is not tested by a model that was trained on its passages', async () => {
  const path = scratchFolder({ 'all.csv': toCsv(unnamed(() => ({})).slice(0, 120)) })('all.csv');
  const across = await crossing({ a: { path, passageWords: 10 }, b: { path } });
  expect(across.score.value).toBeLessThan(CHANCE);
});

test("rows of several texts are kept with their writer's other rows", async () => {
  const rows = unnamed((writer) => ({ nick: writer })).map(({ text, ...row }) => ({
    ...row,
    essay1: text,
    essay2: `${text} Again.`,
  }));
  const result = await evaluate(scratchFolder({ 'wide.csv': toCsv(rows) })('wide.csv'), WORDS);
  expect(result).toMatchObject({ documents: 1200, protocol: expect.stringContaining('"nick"') });
});

test("a work's passages stay together however many fields it has", async () => {
  const fields = Object.fromEntries(Array.from({ length: 45 }, (_, at) => [`q${at}`, at]));
  const rows = unnamed((writer) => ({ ...fields, gender: writer % 2 ? 'x' : 'y' })).slice(0, 4);
  const path = scratchFolder({ 'survey.csv': toCsv(rows) })('survey.csv');
  await expect(evaluate({ paths: [path], passageWords: 4 }, WORDS)).rejects.toThrow('the corpus has 4');
});
