import { createPackContext, loadPreparer } from '@stylome/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import plugin from './index.js';

// Every sentence here is invented.
const context = createPackContext(plugin.languages[0]);
const [prepare, annotator] = await Promise.all([loadPreparer(context), context.loadAnnotator()]);
const annotate = (text, sentences?) => annotator(prepare({ id: 'd', text, sentences }));
const wordsOf = (text) => annotate(text).flat();

test.each([
  ['Она пошла домой.', 'пошла', 'пойти VERB'],
  ['Это мой дом.', 'мой', 'мой DET'],
  ['Мы стали друзьями.', 'стали', 'стать VERB'],
  ['Нож сделан из стали.', 'стали', 'сталь NOUN'],
  ['Прошло пять лет.', 'лет', 'год NOUN'],
  ['Я знаю, что он прав.', 'что', 'что SCONJ'],
  ['Что ты видишь?', 'Что', 'что PRON'],
  ['Он знает всё.', 'всё', 'всё PRON'],
  ['Пришла Анна Петровна.', 'Петровна', 'Петровна PROPN'],
  ['Это первая книга.', 'первая', 'первый ADJ'],
  ['Я люблю жену́.', 'жену', 'жена NOUN'],
  ['Она купила кoрoву.', 'кoрoву', 'корова NOUN'],
  ['Иду c другом.', 'c', 'с ADP'],
  ['Привееееет всем', 'Привееееет', 'привет NOUN'],
  ['Это о-о-очень важно.', 'о-о-очень', 'очень ADV'],
  ['Нѣтъ стараго хлѣба.', 'стараго', 'старый ADJ'],
  ['Онъ разсказалъ намъ.', 'разсказалъ', 'рассказать VERB'],
  ['Она зафрендила соседа.', 'зафрендила', 'зафрендить VERB'],
  ['Он глядел с нежностию.', 'нежностию', 'нежность NOUN'],
  ['Он одет по-дачному.', 'по-дачному', 'по-дачному ADV'],
])('in "%s", %s is %s', (text, form, expected) => {
  const { lemma, upos } = wordsOf(text).find((word) => word.form === form);
  expect(`${lemma} ${upos}`).toBe(expected);
});

test('chooses the case from the context', () => {
  const cases = ['Он подошёл к двери.', 'Он стоял у двери.'].map((text) => wordsOf(text)[3].morphology);
  expect(cases).toMatchObject([{ Case: 'Dat', Gender: 'Fem', Number: 'Sing' }, { Case: 'Gen' }]);
});

test('cuts words as Universal Dependencies does', () => {
  const sentences = annotate(
    'Кто-то из-за сине-зелёных штор, т. е. я-то, ждал 2-3 дня?! Врач-терапевт дал 1,5 литра...',
  );
  expect(sentences.map((words) => words.map(({ form }) => form).join(' '))).toEqual([
    'Кто-то из-за сине-зелёных штор , т. е. я - то , ждал 2 - 3 дня ?!',
    'Врач - терапевт дал 1,5 литра ...',
  ]);
});

test.each([
  ['Пришёл экс-тренер', 'Пришёл экс-тренер'],
  ['Летит Ту-154', 'Летит Ту - 154'],
  ['Это жди-не-дождёшься', 'Это жди - не - дождёшься'],
])('cuts "%s" as "%s"', (text, expected) => {
  expect(wordsOf(text).map(({ form }) => form)).toEqual(expected.split(' '));
});

test("keeps a source's own annotations", () => {
  const sentences = [
    [{ start: 0, end: 5, form: 'стали', lemma: 'сталь', upos: 'NOUN', morphology: {}, head: 0 }],
  ];
  expect(annotate('стали', sentences)).toEqual(sentences);
});

test('every visible character is in one word, which has a lemma', async () => {
  const piece = fc.constantFrom(
    'я',
    'то',
    'Ъ',
    'ъ',
    'по',
    'дом',
    'ааааааа',
    'c',
    'ѣ',
    '-',
    '.',
    ' ',
    ' ',
    '\n',
    '7',
    ')',
    '😀',
    'constructor',
  );
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 14 }), (pieces) => {
      const text = pieces.join('');
      const words = wordsOf(text);
      expect(words.map(({ start, end }) => text.slice(start, end)).join('')).toBe(text.replace(/\s/g, ''));
      expect(words.filter(({ form, lemma }) => !form || !lemma)).toEqual([]);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
