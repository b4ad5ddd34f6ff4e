import { createExtractor, Registry } from '@stylome/core';
import { expect, test } from 'vitest';
import plugin from './index.js';

const load = (id, masks = []) => createExtractor({ features: [{ id }], masks }, new Registry([plugin]));
const marks = await load('es/gender-marks');
const masked = await load('es/gender-marks', ['gender-marks']);

test('es/stylometric counts Spanish words and keeps abbreviations whole', async () => {
  const features = (await load('es/stylometric')).trace({
    id: 'd',
    text: '¡Hola! Sin embargo, la Sra. Gil llora.',
  });
  const values = Object.fromEntries(features.map(({ name, value }) => [name, value]));
  expect(values).toMatchObject({ words: 7, sentences: 2, greeting: 1, 'word:sin': 0 });
  for (const name of ['word:sin embargo', 'class:articles', 'emotion:sadness'])
    expect(values[name]).toBeCloseTo(1 / 7);
});

test.each([
  ['Estoy cansada.', 'cansada', ''],
  ['Hoy me siento un poco más tranquilo y muy animado, querida.', '', 'tranquilo animado'],
  ['Lo hice yo misma: soy una mujer alta.', 'misma mujer alta', ''],
  ['Soy feliz y estoy casado; he sido profesor.', '', 'casado profesor'],
  ['Estoy triste y sola.', 'sola', ''],
  ['Ella estaba cansada, y yo estaba dormido.', '', 'dormido'],
  ['Soy una persona tranquila. Soy un desastre. Estoy solo mirando. Fui rápido.', '', ''],
  ['Estoy en la entrada. Estoy comiendo. He comido. Soy cada día peor.', '', ''],
  ['Dijo: «estoy cansado» y “soy viejo”. Yo estoy lista.', 'lista', ''],
  ['—Estoy cansado —dijo—, y\nsoy viejo.\nMe quedé callada.', 'callada', ''],
  ['Dijo "estoy harto\n\nSoy madre.', 'madre', ''],
])('finds the marks in %j', (text, feminine, masculine) => {
  const found = marks.trace({ id: 'd', text }).slice(0, 2);
  expect(found.map(({ spans }) => spans.map((span) => text.slice(...span)).join(' '))).toEqual([
    feminine,
    masculine,
  ]);
});

test('counts the marks and gives their balance', () => {
  const valuesOf = (text) => marks.trace({ id: 'd', text }).map(({ value }) => value);
  expect(valuesOf('Soy alta, rubia y tímida. Estoy harto.')).toEqual([3, 1, 0.75]);
  expect(valuesOf('')).toEqual([0, 0, 0.5]);
});

test.each([
  ['Estoy muy cansada y aburrida.', 'Estoy muy cansado y aburrido.'],
  ['Soy una mujer alta; lo sé yo misma.', 'Soy un hombre alto; lo sé yo mismo.'],
  ['ESTOY SOLA esperando. «Soy española»', 'ESTOY SOLO esperando. «Soy español»'],
])('the mask makes %j and %j one text', (feminine, masculine) => {
  const [first, second] = [feminine, masculine].map((text) => masked.prepare({ id: 'd', text }).text);
  expect(first).toBe(second);
  expect(masked.trace({ id: 'd', text: feminine }).map(({ value }) => value)).toEqual([0, 0, 0.5]);
});

test('the mask leaves other people alone', () => {
  const text = 'Mi hermana está cansada y soy feliz.';
  expect(masked.prepare({ id: 'd', text }).text).toBe(text);
});
