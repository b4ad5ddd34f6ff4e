import { train } from '@stylome/presets';
import { expect, test } from 'vitest';
import { invented, inventRows, scratchFolder, toCsv, WORDS } from './helpers.js';

const OTHER = { female: 'MALE', male: 'Female' };

const saved = (rows) => scratchFolder({ 'other.csv': toCsv(rows) })('other.csv');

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
  expect(card.results.slice(1).map(({ protocol }) => protocol)).toEqual([
    '50 documents of other.csv',
    '100 documents of other.csv, by author ids that were also trained on',
  ]);
});

test('a label that the model lacks is refused by name', async () => {
  const rows = inventRows('en', { seed: 2 }).map((row) => ({ ...row, gender: 'woman' }));
  await expect(train(invented(), { ...WORDS, test: [saved(rows)] })).rejects.toThrow(
    'other.csv: document text-0 has "woman" for "gender", and it must be one of female, male.',
  );
});
