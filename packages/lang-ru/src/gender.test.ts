import { createExtractor, Registry } from '@stylome/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import plugin from './index.js';

// Every sentence here is invented.
const load = (ids, masks = []) =>
  createExtractor({ features: ids.map((id) => ({ id })), masks }, new Registry([plugin]));
const [marks, blind, masked] = await Promise.all([
  load(['ru/gender-marks']),
  load(['ru/morphology', 'ru/emotive', 'ru/syntax']),
  load(plugin.languages[0].packs, ['gender-marks']),
]);
const valuesOf = (extractor, text) =>
  Object.fromEntries(extractor.trace({ id: 'd', text }).map(({ name, value }) => [name, value]));

/** `{masculine|feminine}` in a template is a form that shows the writer's gender. */
const fill = (template, side) => template.replace(/\{(.*?)\|(.*?)\}/g, `$${side}`);

function marked(text, gender) {
  const { spans } = marks.trace({ id: 'd', text }).find(({ name }) => name === `any_${gender}`);
  return spans.map(([start, end]) => text.slice(start, end));
}

const OWN = [
  'Прошлой зимой я {ездил|ездила} в горы.',
  'Я {шёл|шла} домой, {промок|промокла} и {лёг|легла} спать.',
  'Я очень {рад|рада}, что ты приехал.',
  'Буду {рад|рада} встрече!',
  '{Рад|Рада} тебя слышать.',
  'Маша, {рад|рада} за тебя.',
  'Вчера {купил|купила} телефон. Очень {доволен|довольна}.',
  'Извини, {забыл|забыла} позвонить.',
  'Знаешь, {устал|устала} сегодня.',
  'Думаю, что {ошибся|ошиблась}.',
  'Я {начал|начала} бегать и {сел|села} на диету.',
  'Я, когда пришёл поезд, уже {спал|спала}.',
  'Я {сам|сама} не знаю.',
  'Живу {один|одна}.',
  'Мне {одному|одной} не справиться.',
  'Мне {самому|самой} интересно.',
  'Я {должен|должна} идти, я {уверен|уверена}.',
  'Я {такой|такая} {счастливый|счастливая}!',
  'Я {был|была} очень {весёлым|весёлой}.',
  'Я {стал|стала} {отцом|мамой}.',
  'Я {женат|замужем}.',
  'Потом я {пошёл|пошла} гулять, {пришёл|пришла} поздно.',
  'Кстати, {начал|начала} читать книги.',
  'Я тебе {благодарен|благодарна}.',
  'Я бы не {смог|смогла}.',
  'Я-то {знал|знала}.',
  'я {загуглил|загуглила} и {офигел|офигела}',
  'Я {устааал|устааала}',
  'Я {ПРИШЁЛ|ПРИШЛА}',
  'Я {пoшёл|пoшлa} домой.',
  'Я {былъ|была} въ городѣ.',
  'Эту книгу {читал|читала} и я.',
  'Привет, Оля! {Был|Была} вчера в кино.',
  '— Пора спать, — {сказал|сказала} я.',
  'Я {прочитал|прочитала} роман «Отцы и дети» и {удивился|удивилась}.',
  '{Заказывал|Заказывала} пиццу, курьер опоздал.',
  'Планы:\n- {купил|купила} хлеб\n- {помыл|помыла} пол',
];

test.each(OWN)('finds the writer in: %s', (template) => {
  for (const [side, gender, opposite] of [
    [1, 'masculine', 'feminine'],
    [2, 'feminine', 'masculine'],
  ]) {
    const expected = [...template.matchAll(/\{(.*?)\|(.*?)\}/g)].map((match) => match[side]);
    expect(marked(fill(template, side), gender)).toEqual(expected);
    expect(marked(fill(template, side), opposite)).toEqual([]);
  }
});

test.each([
  'Она ездила в горы и очень устала.',
  'Я знаю, что мама пришла и легла.',
  'я думаю пришла весна',
  'Зазвонил телефон.',
  'Прошёл месяц с нашей встречи.',
  'У меня была сестра.',
  'Мне понравился фильм.',
  'Я люблю эту книгу, очень понравилась.',
  'Как доехал?',
  'Спасибо, что выслушал.',
  'Будь осторожен.',
  'Он вышел на крыльцо. Было холодно. Закурил.',
  'Я врач.',
  'Я английский не знаю.',
  'Я знаю один секрет.',
  'Она сказала: «Я устала».',
  'Брат пишет: "я приехал, встречай".',
  'Сестра сказала: я устала.',
  '— Я устала, — сказала она. — Я не спала.',
  '> я купила билет\nХорошо.',
])('finds no mark of the writer in: %s', (text) => {
  expect([...marked(text, 'feminine'), ...marked(text, 'masculine')]).toEqual([]);
});

test('gives indicators, shares and rates', () => {
  expect(valuesOf(marks, 'Я пришла и села. Очень рада. Потом я сам ушёл.')).toMatchObject({
    any_feminine: 1,
    any_masculine: 1,
    mostly_feminine: 1,
    mostly_masculine: 0,
    feminine_share: expect.closeTo(0.6),
    feminine_verbs: 20,
    feminine_implied: 10,
    masculine_pronouns: 10,
  });
});

test.each(OWN)('the mask makes one text of both genders of: %s', (template) => {
  const [masculine, feminine] = [1, 2].map((side) => fill(template, side));
  const [first, second] = [masculine, feminine].map((text) => masked.prepare({ id: 'd', text }).text);
  expect(first).toBe(second);
  expect(valuesOf(masked, feminine)).toMatchObject({ any_feminine: 0, any_masculine: 0 });
});

test('the mask leaves other people as they are', () => {
  const { text } = masked.prepare({ id: 'd', text: 'Она пришла и села, а я ушёл.' });
  expect(text).toBe('Она пришла и села, а я ушли.');
});

test("the mask also hides the gender in a source's own annotations", () => {
  const word = (start, form, lemma, upos, morphology) => ({
    start,
    end: start + form.length,
    form,
    lemma,
    upos,
    morphology,
  });
  const sentences = [
    [
      word(0, 'я', 'я', 'PRON', { Case: 'Nom', Number: 'Sing', Person: '1' }),
      word(2, 'шла', 'идти', 'VERB', { Gender: 'Fem', Number: 'Sing', Tense: 'Past', VerbForm: 'Fin' }),
    ],
  ];
  const feminine = (extractor) =>
    extractor.trace({ id: 'd', text: 'я шла', sentences }).find(({ name }) => name === 'any_feminine').value;
  expect([feminine(marks), feminine(masked)]).toEqual([1, 0]);
});

test('the other packs are blind to the endings', async () => {
  const predicate = fc.constantFrom(
    ...`{ездил|ездила} {шёл|шла} {мог|могла} {влюбился|влюбилась} {боялся|боялась} {был|была} {думал|думала}
      {пошёл|пошла} {пришёл|пришла} {начал|начала} {жил|жила} {рад|рада} {счастлив|счастлива} {должен|должна} {готов|готова} {согласен|согласна}
      {уверен|уверена} {удивлён|удивлена} {занят|занята} {лайкнул|лайкнула} {сам|сама}`.split(/\s+/),
  );
  const before = fc.constantFrom(
    'Я',
    'Вчера я',
    'А я не',
    'Мама знает, что я',
    'Когда стемнело, я уже',
    'Я так',
  );
  const after = fc.constantFrom(
    '.',
    ' в лесу.',
    ' весь день!',
    ' это сделать.',
    ', как и все.',
    ' тихо и долго…',
  );
  const sentence = fc.tuple(before, predicate, after).map(([one, two, three]) => `${one} ${two}${three}`);
  await fc.assert(
    fc.property(fc.array(sentence, { minLength: 1, maxLength: 4 }), (sentences) => {
      const template = sentences.join(' ');
      expect(valuesOf(blind, fill(template, 1))).toEqual(valuesOf(blind, fill(template, 2)));
    }),
    { seed: 1, numRuns: 300 },
  );
});
