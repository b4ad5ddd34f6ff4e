import { train } from '@stylome/presets';
import { expect, test } from 'vitest';
import { invented, inventRows, scratchFolder, toCsv, toDocuments, WORDS } from './helpers.js';

const OTHER = { female: 'MALE', male: 'Female' };

const saved = (rows) => scratchFolder({ 'other.csv': toCsv(rows) })('other.csv');
const protocols = (card) => card.results.slice(1).map(({ protocol }) => protocol);

test("a card's figure for another corpus leaves out the texts that were trained on", async () => {
  const contrary = inventRows('en', { seed: 2 }).map((row) => ({
    ...row,
    author: `other ${row.author}`,
    gender: OTHER[row.gender],
  }));
  const { card } = await train(invented(), { ...WORDS, test: [saved([...inventRows('en'), ...contrary])] });
  expect(card.results[0].value).toBe(1);
  expect(card.results[1]).toMatchObject({ protocol: '100 documents of other.csv', value: 0 });
});

test('authors who may have been trained on get a figure of their own', async () => {
  const rows = inventRows('en', { seed: 2, writers: 30 });
  const { card } = await train(invented(), { ...WORDS, test: [saved(rows)] });
  expect(protocols(card)).toEqual([
    '50 documents of other.csv',
    '100 documents of other.csv, by author ids that were also trained on',
  ]);
});

test('reposts and second editions of training texts are left out too', async () => {
  const [own, fresh] = [1, 2].map((seed) => inventRows('en', { seed, sentences: 1, petWords: 30 }));
  const rows = [
    ...own.slice(0, 10).map((row) => ({ ...row, author: `fan of ${row.author}`, text: `RT ${row.text}` })),
    ...own.slice(10, 20).map((row) => ({ ...row, text: row.text.toUpperCase() })),
    ...fresh.map((row) => ({ ...row, author: `other ${row.author}` })),
  ];
  const { card } = await train(toDocuments(own.slice(0, 20)), { ...WORDS, test: [saved(rows)] });
  expect(protocols(card)).toEqual(['100 documents of other.csv']);
});

test('a mask does not hide that a text was trained on', async () => {
  const rows = inventRows('ru').map((row) => ({ ...row, text: `Я пришла домой. ${row.text}` }));
  const options = { ...WORDS, masks: ['gender-marks'], test: [saved(rows)] };
  await expect(train(toDocuments(rows), options)).rejects.toThrow('that the model was not trained on');
});

test.each([
  ['named by an option', { columns: { author: 'nick' } }, ''],
  ['guessed', {}, ', authors unknown'],
])('seen authors are told apart in a column that is %s', async (_, settings, rest) => {
  const [own, other] = [{}, { seed: 2, writers: 30 }].map((options) =>
    saved(inventRows('en', options).map(({ author, ...row }) => ({ nick: author, ...row }))),
  );
  const { card } = await train({ paths: [own], ...settings }, { ...WORDS, test: [other] });
  expect(protocols(card)).toEqual([
    `50 documents of other.csv${rest}`,
    '100 documents of other.csv, by author ids that were also trained on',
  ]);
});

test('a test corpus may have the usual columns where the training corpus has not', async () => {
  const own = saved(inventRows('en').map(({ text, ...row }) => ({ answer: text, ...row })));
  const others = [saved(inventRows('en', { seed: 2 }))];
  const { card } = await train({ paths: [own], columns: { text: 'answer' } }, { ...WORDS, test: others });
  expect(card.results).toHaveLength(2);
});

test('a label that the model lacks is refused by name', async () => {
  const rows = inventRows('en', { seed: 2 }).map((row) => ({ ...row, gender: 'lady' }));
  await expect(train(invented(), { ...WORDS, test: [saved(rows)] })).rejects.toThrow(
    'other.csv: document text-0 has "lady" for "gender", and it must be one of female, male.',
  );
});
