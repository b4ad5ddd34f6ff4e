import { createExtractor, Registry } from '@stylome/core';
import { expect, test } from 'vitest';
import plugin from './index.js';

// Every sentence here is invented.
async function valuesOf(id, text, options = {}) {
  const extractor = await createExtractor({ features: [{ id, options }] }, new Registry([plugin]));
  return Object.fromEntries(extractor.trace({ id: 'd', text }).map(({ name, value }) => [name, value]));
}

const near = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, expect.closeTo(value, 3)]));

test('ru/morphology gives the measures of the 2016 paper in their units', async () => {
  // pronadj adj noun verb prep noun conj verb verb noun
  const values = await valuesOf('ru/morphology', 'Мой старый кот сидит на окне и хочет видеть кота.');
  expect(values).toMatchObject(
    near({
      nouns: 30,
      finite_verbs: 20,
      infinitives: 10,
      pronouns_possessive: 10,
      prepositions_pronominal_adjectives: 20,
      function_to_content: 25,
      content_to_function: 4,
      verbs_to_nouns: 1,
      ttr: 0.9,
      formality: (30 + 10 + 10 - 10 - 30 + 100) / 2,
      frequent_words: 50,
      prep_noun: 100 / 9,
      noun_prep: 0,
    }),
  );
});

test.each(['ru/morphology', 'ru/emotive', 'ru/syntax', 'ru/gender-marks'])(
  '%s does not grow with length',
  async (id) => {
    const text = 'Я была рада, когда ты, закончив работу, пришёл к нам! ';
    const { ttr: _, mattr: __, ...once } = await valuesOf(id, text);
    expect(Object.values(once).some((value) => value > 0)).toBe(true);
    expect(await valuesOf(id, text.repeat(3))).toMatchObject(near(once));
  },
);

test.each([
  ['Мы радовались весне', 'emotion:joy'],
  ['Не могу не радоваться', 'emotion:joy'],
  ['Какая халтура', 'emotion:disapproval'],
  ['Он выбежал из провинции и засмеялся', 'emotion:amusement'],
  ['Не знаю, но боюсь', 'emotion:fear'],
  ['Я не очень рада', 'negated_emotion_words'],
  ['Иди туда без страха', 'negated_emotion_words'],
  ['Никакой радости нет', 'negated_emotion_words'],
])('ru/emotive counts "%s" under %s', async (text, feature) => {
  const values = await valuesOf('ru/emotive', text);
  const found = Object.keys(values).filter((name) => /emotion:|negated/.test(name) && values[name] > 0);
  expect(found).toEqual([feature]);
});

test("ru/emotive takes the user's list, with lemmas, forms and phrases", async () => {
  const list = 'кошка\tуют\nмурчит\tуют\nне по себе\tтревога';
  const values = await valuesOf('ru/emotive', 'У кошки кот мурчит, а мне всё же не по себе... вот', { list });
  expect(values).toMatchObject(near({ 'emotion:уют': 200 / 12, 'emotion:тревога': 100 / 12 }));
  expect(values).not.toHaveProperty('emotion:joy');
});

test.each([
  ['Тихий вечер.', 'verbless_sentences'],
  ['Мы пришли и сели за стол.', 'simple_sentences', 'coordinated_members'],
  ['Он купил хлеб, молоко и сыр.', 'simple_sentences', 'coordinated_members'],
  ['Солнце село, и птицы замолчали.', 'compound_sentences'],
  ['Солнце село, птицы замолчали.', 'asyndetic_sentences'],
  ['Дом, в котором мы жили, сгорел.', 'complex_sentences', 'relative_clauses'],
  ['Я остался, потому что шёл дождь.', 'complex_sentences', 'cause_clauses', 'inverted_clauses'],
  ['Я знаю, что он ушёл, а она ждёт.', 'compound_complex_sentences', 'complement_clauses'],
  ['Закончив работу, он, конечно, ушёл.', 'simple_sentences', 'adverbial_clauses', 'parentheticals'],
  ['Девочка, читающая книгу, молчит?', 'simple_sentences', 'participial_clauses', 'question_sentences'],
])('ru/syntax reads "%s" as %s', async (text, ...features) => {
  const values = await valuesOf('ru/syntax', text);
  const found = Object.keys(values).filter(
    (name) => values[name] > 0 && !/length|per_|subordinate/.test(name),
  );
  expect(found.sort()).toEqual(features.sort());
});
