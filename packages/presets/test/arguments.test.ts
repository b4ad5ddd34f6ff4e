import { pathToFileURL } from 'node:url';
import { evaluate, predict, stream, train } from '@stylome/presets';
import { expect, test } from 'vitest';
import { inventRows, scratchFolder, toCsv, toDocuments, WORDS } from './helpers.js';

const DAY = 86_400_000;
const rows = inventRows('en', { noisy: true, sentences: 2 }).map((row, at) => ({
  ...row,
  time: ((at * 37) % 100) * DAY,
}));
const model = await train(toDocuments(rows), WORDS);

test.each([
  ['flat rows', (row) => row],
  ['dates', (row) => ({ ...row, time: new Date(row.time) })],
  ['dates as text', (row) => ({ ...row, time: new Date(row.time).toISOString() })],
  [
    'numbers as authors',
    (row) => ({ ...row, id: undefined, author: Number(row.author.slice(7)), meta: null }),
  ],
])('%s give the figures that documents do', async (_, change) => {
  const options = { ...WORDS, split: 'time' };
  expect(await evaluate(rows.map(change), options)).toEqual(await evaluate(toDocuments(rows), options));
});

test('a corpus may be a URL, or a list of paths', async () => {
  const path = scratchFolder({ 'a.csv': toCsv(rows.slice(0, 50)), 'b.csv': toCsv(rows.slice(50)) });
  expect((await evaluate(pathToFileURL(path('a.csv')), WORDS)).documents).toBe(50);
  expect((await evaluate([path('a.csv'), path('b.csv')], WORDS)).documents).toBe(100);
});

test('predict takes an iterator, one text, and authors as evaluate takes them', async () => {
  expect(await predict(model, rows.values())).toEqual(await predict(model, toDocuments(rows)));
  expect(await predict(model, rows[0].text)).toHaveLength(1);
  const nested = rows.map(({ text }, at) => ({ text, meta: { author: at % 20 } }));
  expect(await predict(model, nested, { by: 'author' })).toHaveLength(20);
});

test.each([
  ['evaluate has no option "lable"', () => evaluate(rows, { lable: 'age' })],
  ['split cannot be "Author"', () => evaluate(rows, { split: 'Author' })],
  ['features cannot be "word-counts"', () => train(rows, { features: 'word-counts' })],
  ['go with the corpus', () => stream(rows, { order: 'time' })],
  ['explain cannot be true', () => predict(model, ['a'], { explain: true })],
  ['Document 2 has no text', () => evaluate([rows[0], { text: null }])],
  ['A corpus is a path', () => evaluate({ path: 'a.csv' })],
  ['loadModel', () => predict('a.model', ['a'])],
])('a mistake is refused: %s', async (message, call) => {
  await expect(call()).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringContaining(message),
  });
});

const pack = (load, more = {}) => ({ packs: [{ id: 'x', description: '', version: 1, load, ...more }] });
const features = [{ name: 'a', definition: '' }];
test.each([
  ['is async', pack(() => ({ extract: async () => {} }))],
  ['No document has any feature of x', pack(() => ({ extract: () => ({ a: 1 }) }))],
  ['with addAt', pack(() => ({ features, extract: (_, sink) => sink.addNamed('b', 1) }))],
  ['takes a string', pack(() => ({ extract: (_, sink) => sink.addNamed(3, 1) }))],
  ['from "load"', pack(() => {})],
  ['zod schema', pack(() => {}, { options: { size: 3 } })],
])("a pack's mistake is named: %s", async (message, parts) => {
  const plugins = [{ name: 'mine', contract: 1, ...parts }];
  await expect(evaluate(rows, { ...WORDS, features: ['x'], plugins })).rejects.toThrow(message);
});
