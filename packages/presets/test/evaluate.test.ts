import { range, seededRandom, shuffle } from '@stylome/core';
import { evaluateDataset } from '@stylome/evaluation';
import { loadDataset, withRunner } from '@stylome/node';
import { describe, expect, test } from 'vitest';
import { evaluate, predict, train, withRuntime } from '../dist/index.js';
import { invented, inventRows, scratchFolder, toCsv, toDocuments, WORDS, writerOf } from './helpers.js';

test('telling the authors themselves apart gives calibrated probabilities', async () => {
  const corpus = invented({ writers: 30, sentences: 1, petWords: 8 });
  const { document } = await evaluate(corpus, { workers: 1, label: 'author', split: 'random' });
  expect(document.accuracy).toBeGreaterThan(0.7);
  expect(document.calibrationError).toBeLessThan(0.2);
});

describe('nothing leaks', () => {
  test('labels shuffled between easily told authors score at chance, and high on a random split', async () => {
    const places = shuffle(range(120), seededRandom(1));
    const corpus = invented({ writers: 120, sentences: 1, petWords: 8 }, (row) => ({
      gender: places[writerOf(row)] % 2 ? 'x' : 'y',
    }));
    const unseen = await evaluate(corpus, { workers: 1 });
    const seen = await evaluate(corpus, { workers: 1, split: 'random' });
    // Three standard errors for 120 authors.
    expect(Math.abs(unseen.document.balancedAccuracy - 0.5)).toBeLessThan(0.137);
    expect(unseen).toMatchObject({ protocol: '5 folds, unseen authors', beatsChance: false });
    expect(unseen.cautions.join()).not.toContain('both sides');
    expect(seen.document.balancedAccuracy).toBeGreaterThan(0.8);
    expect(seen.cautions[0]).toContain('both sides of the split');
  });

  test.each([3, 6])(
    "changing a test fold's labels changes only the other folds' predictions (%i folds)",
    async (folds) => {
      const foldOf = (row) => (writerOf(row) >> 1) % folds;
      async function probabilities(change) {
        const corpus = invented({ writers: 24, sentences: 3, noisy: true }, (row) => ({
          fold: foldOf(row),
          ...change(row),
        }));
        const job = { foldsFrom: 'fold' };
        const { outcomes } = await withRuntime({ workers: 1 }, async (runtime) => {
          const { dataset, spec } = await loadDataset(runtime, corpus, job);
          return evaluateDataset(dataset, spec, withRunner(runtime, job));
        });
        return (fold) =>
          outcomes.documents
            .filter(({ row }) => foldOf(corpus[row]) === fold)
            .map((one) => one.probabilities);
      }
      const before = await probabilities(() => ({}));
      const after = await probabilities((row) =>
        foldOf(row) === 1 ? { gender: writerOf(row) % 2 ? 'female' : 'male' } : {},
      );
      expect(after(1)).toEqual(before(1));
      expect(after(0)).not.toEqual(before(0));
    },
  );

  test('a text that is also in the test fold is not trained on', async () => {
    const [{ text }] = invented();
    const copied = invented({}, (_, index) => (index === 2 ? { text: text.toUpperCase() } : {}));
    const corpus = copied.map((one) => ({ ...one, meta: { ...one.meta, fold: (writerOf(one) >> 1) % 2 } }));
    const { cautions } = await evaluate(corpus, { ...WORDS, foldsFrom: 'fold' });
    expect(cautions).toEqual([
      expect.stringMatching(/^2 times, a training text or its near copy also stood in the test fold/),
    ]);
  });

  const coins = shuffle(range(120), seededRandom(2));
  const tossed = invented({ writers: 120, sentences: 1, petWords: 20 }, (row) => ({
    gender: coins[writerOf(row)] % 2 ? 'x' : 'y',
    author: `${writerOf(row)}`,
  }));
  const reposted = (one) => ({ ...one, author: `fan of ${one.author}`, text: `RT ${one.text}` });
  test.each([
    ['reposted under other names', [...tossed.slice(0, 120), ...tossed.slice(0, 120).map(reposted)]],
    [
      'by authors spelled both 7 and 7.0',
      tossed.map((one, at) => (at < 240 ? { ...one, author: `${one.author}.0` } : one)),
    ],
    ['with the author in the id alone', tossed.map(({ author, ...one }) => ({ ...one, id: author }))],
  ])('texts with tossed labels, %s, score at chance', async (_, corpus) => {
    const { document } = await evaluate(corpus, { workers: 1 });
    expect(document.balancedAccuracy).toBeLessThan(0.637);
  });

  test('a form that everyone filled in is not taken for copies', async () => {
    const form = invented({ sentences: 20 })[0].text;
    const corpus = invented({}, ({ gender }, at) => ({ text: `${form} Answer ${at}: ${gender} ${gender}` }));
    expect(await evaluate(corpus, WORDS)).toMatchObject({ beatsChance: true, cautions: [] });
  });
});

test.each(['en', 'ru', 'it'])(
  'the default preset finds the language %s and a real signal',
  async (language) => {
    const result = await evaluate(toDocuments(inventRows(language)), { workers: 1 });
    expect(result).toMatchObject({ documents: 100, authors: 20, beatsChance: true, pipeline: { language } });
    expect(result.document.balancedAccuracy).toBeGreaterThan(0.95);
    expect(result.document.coverage).toBe(1);
  },
);

test('the language of very short texts is found, when the corpus says that it is undetermined', async () => {
  const tweets = toDocuments(inventRows('ru', { sentences: 1 })).map((one) => ({
    ...one,
    language: 'und',
    text: one.text.slice(0, 25),
  }));
  expect((await train(tweets, { ...WORDS, validate: false })).spec.language).toBe('ru');
});

describe('awkward corpora', () => {
  test('short, empty and unlabelled texts are counted, and the run goes on', async () => {
    const changes = [
      { text: 'Thank you.' },
      { text: ' \n' },
      { gender: '' },
      { gender: 'NA' },
      { gender: undefined },
    ];
    const result = await evaluate(
      invented({}, (_, index) => changes[index]),
      WORDS,
    );
    expect(result).toMatchObject({
      documents: 96,
      dropped: { 'empty text': 1, 'no label': 3 },
      cautions: ['1 document has under 5 words.'],
      document: { count: 96, coverage: 95 / 96 },
    });
  });

  test('spellings of a label, or of an author, are one', async () => {
    const respell = ({ gender, author }, index) =>
      index % 3
        ? {}
        : { gender: ` ${gender.toUpperCase()}${index % 2 ? '.' : ''}`, author: `${author.toUpperCase()} ` };
    expect(await evaluate(invented({}, respell), WORDS)).toEqual(await evaluate(invented(), WORDS));
  });

  test('an author with two labels is reported by name', async () => {
    const { cautions, author } = await evaluate(
      invented({}, (_, index) => (index === 3 ? { gender: 'female' } : {})),
      WORDS,
    );
    expect(cautions).toEqual([expect.stringMatching(/more than one label, such as writer-3\./)]);
    expect(author.count).toBe(21);
  });

  test('abbreviated genders among full ones are the same classes, and a question mark is missing', async () => {
    const typed = { female: ['F', 'Ж', 'Female', 'жен.'], male: ['m', 'М', 'male', 'муж'] };
    const corpus = invented({}, ({ gender }, index) => ({ gender: typed[gender][(index >> 1) % 4] }));
    const doubtful = { ...corpus[0], id: 'doubtful', meta: { gender: '?' } };
    expect(await evaluate([...corpus, doubtful], WORDS)).toEqual({
      ...(await evaluate(invented(), WORDS)),
      dropped: { 'no label': 1 },
    });
  });

  test('a letter that stands for no fuller label keeps its spelling', async () => {
    const corpus = invented({}, ({ gender }) => ({ gender: gender === 'female' ? 'M' : 'H' }));
    expect((await train(corpus, WORDS)).classes).toEqual(['H', 'M']);
  });

  test.each([
    ['a placeholder class', (writer) => ['a', 'b', 'Unknown'][writer % 3], [/classes of "x": "Unknown"/]],
    ['a minus beside a plus', (writer) => '+-'[writer % 2], []],
    ['a code for no answer', (writer) => (writer ? 20 + writer : 999), [/from 21 to 39, but also has 999/]],
    ['a value that only looks like one', (writer) => 99 - writer, []],
  ])('%s, and its cautions', async (_, labelOf, expected) => {
    const corpus = invented({}, (row) => ({ x: labelOf(writerOf(row)) }));
    const { cautions } = await evaluate(corpus, { ...WORDS, learner: 'ridge', label: 'x' });
    expect(cautions).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
  });

  test('a corpus that goes on in another language gets a caution', async () => {
    const russian = toDocuments(inventRows('ru', { writers: 20 }));
    const { cautions } = await evaluate([...invented({ writers: 60 }), ...russian], WORDS);
    expect(cautions).toEqual([expect.stringContaining('75% in English (en), 25% in Russian (ru)')]);
  });

  test('a blank author is missing, and not one person', async () => {
    const some = await evaluate(
      invented({}, (row) => (writerOf(row) < 2 ? { author: ' ' } : {})),
      WORDS,
    );
    expect(some).toMatchObject({
      author: { count: 18 + 10 },
      cautions: [expect.stringMatching(/^10 documents have no author/)],
    });
    const all = await evaluate(
      invented({}, () => ({ author: '' })),
      WORDS,
    );
    expect(all).toMatchObject({ authors: null, cautions: [expect.stringContaining('may be inflated')] });
  });

  test('a class with one author is scored, with a caution, and does not swallow the others', async () => {
    const odd = (row) => ({ gender: 'other', text: row.text.replace(/and so|because/g, 'while') });
    const corpus = invented({}, (row) => (writerOf(row) === 0 ? odd(row) : {}));
    expect(await predict(await train(corpus, WORDS), corpus.slice(1, 3))).toMatchObject([
      { label: 'male' },
      { label: 'female' },
    ]);
    const { document, cautions } = await evaluate(corpus, WORDS);
    expect(document.classes[2]).toMatchObject({ label: 'other', support: 5, sensitivity: 0 });
    expect(document.balancedAccuracy).toBeCloseTo(2 / 3, 1);
    expect(cautions).toEqual([expect.stringContaining('nothing to learn these classes from: other')]);
  });

  test.each([
    ['too few authors', invented({ writers: 4 }), {}, '5 folds need 5 authors, and the corpus has 4'],
    ['one class', invented({}, () => ({ gender: 'male' })), {}, 'All 100 labelled documents have "male"'],
    [
      'one woman',
      invented({}, (row) => ({ gender: writerOf(row) ? 'male' : 'female' })),
      {},
      'authors in female: 1, male: 19',
    ],
    ['the author as the label', invented(), { label: 'author' }, 'use --split random'],
    [
      'a misspelt label',
      invented(),
      { label: 'gneder' },
      /No document has a value for "gneder".*there are: gender/,
    ],
    [
      'a word among numbers',
      invented({}, (_, index) => ({ age: index || 'ten' })),
      { label: 'age' },
      'text-0 has "ten"',
    ],
    ['no documents', [], {}, 'none were read'],
  ])('%s: a message with the cause', async (_, corpus, options, message) => {
    await expect(evaluate(corpus, { ...WORDS, ...options })).rejects.toThrow(message);
  });

  test('train uses as many folds as the authors allow, or says that it could not validate', async () => {
    expect((await train(invented({ writers: 4 }), WORDS)).card.results[0].protocol).toBe(
      '4 folds, unseen authors',
    );
    for (const [corpus, label] of [
      [invented({ writers: 2 }), 'gender'],
      [invented(), 'author'],
    ])
      expect(await train(corpus, { ...WORDS, label })).toMatchObject({
        calibration: null,
        card: { results: [], beatsChance: null },
      });
  });
});

test.each([
  ['ISO', (index) => `${2020 - index}-05-01`],
  ['day-first', (index) => `${index === 50 ? 25 : 1}/05/${2020 - index}`],
])('a time split reads %s dates, from a column that is itself called time', async (_, dateOf) => {
  // The latest 20 rows are the first ones, and only they have the third class.
  const rows = inventRows('en').map((row, index) => ({
    ...row,
    gender: index < 3 ? 'other' : row.gender,
    time: dateOf(index),
  }));
  const path = scratchFolder({ 'dated.csv': toCsv(rows) });
  const { protocol, document } = await evaluate(path('dated.csv'), { ...WORDS, split: 'time' });
  expect(protocol).toBe('the latest 20 documents, seen authors');
  expect(document.classes.map(({ support }) => support)).toEqual([8, 9, 3]);
});

test('balancing leaves out authors of the larger class, and says so', async () => {
  const corpus = invented().filter((one) => writerOf(one) % 2 || writerOf(one) < 12);
  expect(await evaluate(corpus, { ...WORDS, balance: true })).toMatchObject({
    authors: 12,
    dropped: { 'balancing the classes': 20 },
  });
});

describe('the request', () => {
  const unreadable = { [Symbol.iterator]: () => expect.unreachable('the corpus was read') };

  test.each([
    [{ preset: 'defualt' }, /no preset "defualt". Choose from: default/],
    [{ learner: 'SVM' }, /no learner "SVM". Choose from: .*svm/],
    [{ features: ['words'] }, /no feature pack "words"/],
    [{ transforms: ['idf'] }, /no transform "idf"/],
    [{ options: { svm: { c: 1 } } }, /"svm" has no option "c". Its options: .*cost/],
    [{ options: { smv: { cost: 1 } } }, /"smv", and no plugin has that id/],
    [{ language: 'Russian' }, /"Russian" is not a language code/],
  ])('%j is refused before anything is read', async (options, message) => {
    await expect(evaluate(unreadable, options)).rejects.toThrow(message);
  });

  test.each([
    [{ options: { svm: { cost: 1 } } }, '"svm", which this pipeline does not use'],
    [{ options: { 'word-counts': { minCount: 'many' } } }, 'word-counts.minCount cannot be "many"'],
    [{ options: { vocabulary: { capacity: 0 } } }, 'vocabulary.capacity cannot be 0'],
    [{ features: ['ru/morphology'] }, 'is for the language "ru", and the text is in "en"'],
  ])('%j is refused', async (options, message) => {
    await expect(evaluate(invented(), { ...WORDS, ...options })).rejects.toThrow(message);
  });

  test.each(['EN', 'en-GB', 'eng'])('the language %s is English', async (language) => {
    expect((await train(invented(), { ...WORDS, language, validate: false })).spec.language).toBe('en');
  });
});

test('a class of two authors does not take documents from the others', async () => {
  const options = { features: ['word-ngrams'], workers: 1 };
  const noisy = { writers: 40, noisy: true };
  const plain = await evaluate(invented(noisy), options);
  const mixed = await evaluate(
    invented(noisy, (row) => (writerOf(row) < 2 ? { gender: 'other' } : {})),
    options,
  );
  expect(mixed.document.accuracy).toBeGreaterThan(plain.document.accuracy - 0.12);
});
