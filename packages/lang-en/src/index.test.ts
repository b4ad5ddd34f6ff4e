import { createExtractor, createPackContext, loadPreparer, Registry } from '@stylome/core';
import { expect, test } from 'vitest';
import plugin from './index.js';

const context = createPackContext(plugin.languages[0]);
const [prepare, annotator] = await Promise.all([loadPreparer(context), context.loadAnnotator()]);
const annotate = (text, sentences?) => annotator(prepare({ id: 'd', text, sentences }));

test('en/stylometric has every group of the 2012 paper', async () => {
  const extractor = await createExtractor({ features: [{ id: 'en/stylometric' }] }, new Registry([plugin]));
  const features = extractor.trace({ id: 'd', text: 'Hi Dr. Lee, btw I don’t have the key.\n\nRegards' });
  const values = Object.fromEntries(features.map(({ name, value }) => [name, value]));
  expect(values).toMatchObject({ characters: 46, words: 10, sentences: 2, greeting: 1, farewell: 1 });
  expect(values['punctuation:comma']).toBeCloseTo(1 / 46);
  expect(values["word:don't"]).toBeCloseTo(0.1);
  expect(values['class:auxiliaries']).toBeCloseTo(0.2);
  expect(values['marker:net-abbreviations']).toBeCloseTo(0.1);
});

test('tags and lemmatises, with clitics and numbers cut as in Universal Dependencies', () => {
  const sentences = annotate('She can’t pay $1,200.50... It’s the dogs!');
  expect(
    sentences.map((words) => words.map(({ form, lemma, upos }) => `${form}/${lemma}/${upos}`).join(' ')),
  ).toEqual([
    'She/she/PRON ca/can/AUX n’t/not/PART pay/pay/VERB $/$/SYM 1,200.50/1,200.50/NUM .../.../PUNCT',
    'It/it/PRON ’s/be/AUX the/the/DET dogs/dog/NOUN !/!/PUNCT',
  ]);
});

test('every visible character is in one word, at its offsets', () => {
  const text = `Gonna re-use naïve O'Neil's 2nd café & mp3, dont 😀 ask Пётр ${'x'.repeat(99)} cannot`;
  const words = annotate(text).flat();
  expect(words.map(({ start, end }) => text.slice(start, end))).toEqual(words.map(({ form }) => form));
  expect(words.map(({ form }) => form).join('')).toBe(text.replaceAll(' ', ''));
});

test("uses the source's own tags, with offsets in the normalised text", () => {
  const word = { start: 4, end: 7, form: 'run', lemma: 'run', upos: 'INTJ', morphology: {} };
  expect(annotate('\r\n\r\nrun', [[word]])).toEqual([[{ ...word, start: 2, end: 5 }]]);
  expect(annotate('\r\n\r\nrun', [[{ ...word, upos: '_' }]])[0][0].upos).toMatch(/VERB|NOUN/);
});
