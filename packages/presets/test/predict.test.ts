import { decodeModel, encodeModel, sum } from '@stylome/core';
import { estimateShares } from '@stylome/evaluation';
import { beforeAll, describe, expect, test } from 'vitest';
import { loadPredictor, predict, train } from '../dist/index.js';
import { invented, WORDS, writerOf } from './helpers.js';

const NOISY = { sentences: 4, noisy: true };
const [hers, his] = invented({ seed: 2 });

let model;
beforeAll(async () => {
  const corpus = invented({ writers: 30 }, (row) => ({
    text: writerOf(row) < 2 ? `${row.text} Zanzibarish.` : row.text,
  }));
  model = decodeModel(encodeModel(await train(corpus, { workers: 1, notice: 'Invented.' })));
});

describe('a default model', () => {
  test('has a card', () => {
    expect(model).toMatchObject({ label: 'gender', classes: ['female', 'male'], spec: { language: 'en' } });
    expect(model.card).toEqual({
      documents: 150,
      authors: 30,
      classSizes: [75, 75],
      results: [
        {
          protocol: '5 folds, unseen authors',
          metric: 'balancedAccuracy',
          value: 1,
          interval: [expect.closeTo(0.886, 3), 1],
          baseline: 0.5,
        },
      ],
      beatsChance: true,
      notice: 'Invented.',
    });
  });

  test('holds no rare word, text or author, and has no weight for a word that two authors used', async () => {
    for (const encoding of ['latin1', 'utf16le'] as const) {
      for (const offset of [0, 1])
        expect(Buffer.from(encodeModel(model)).toString(encoding, offset)).not.toMatch(
          /zanzibar|writer-|river/i,
        );
    }
    const [{ explanation }] = await predict(model, [`${hers.text} Zanzibarish.`], { explain: 1e6 });
    const names = explanation.features.map(({ feature }) => feature).join();
    expect(names).toContain('because');
    expect(names).not.toContain('zanz');
  });

  test.each([
    ['', 'the text is empty'],
    ['Thank you.', 'too short'],
    ['zxq vbnk qqrt plmk wwxz jjkq', 'unknown to the model'],
    ['Вчера я пришла домой очень поздно.', 'in Russian (ru), and the model is for English (en)'],
    ['Χθες γύρισα στο σπίτι πολύ αργά.', 'in Greek (el), and the model is for English (en)'],
    ['عدت إلى المنزل في وقت متأخر جدا أمس', 'in Arabic (ar), and the model is for English (en)'],
  ])('abstains on "%s", and keeps its row', async (text, reason) => {
    expect(await predict(model, [hers.text, text, his.text])).toMatchObject([
      { id: '1', label: 'female' },
      { id: '2', label: null, reason: expect.stringContaining(reason) },
      { id: '3', label: 'male' },
    ]);
  });

  test('answers megabytes on workers as it answers a few texts, and names their languages', async () => {
    const few = [
      hers,
      { id: 'ru', text: 'Вчера я пришла домой очень поздно.' },
      { id: 'none', text: '' },
      his,
    ];
    const many = [...Array.from({ length: 3000 }, () => ({ ...his, text: his.text.repeat(3) })), ...few];
    const predictions = await predict(model, many, { workers: 2, explain: 1 });
    expect(predictions).toHaveLength(3004);
    expect(predictions.slice(-4)).toEqual(await predict(model, few, { explain: 1 }));
    expect(predictions[3001].reason).toContain('in Russian');
  });

  test('uses a text of function words only', async () => {
    const texts = [
      'and so because it was and so because of the',
      'but then although it was but then although of the',
    ];
    expect(await predict(model, texts)).toMatchObject([{ label: 'female' }, { label: 'male' }]);
  });

  test('gives the same result for CRLF, NFD and a byte-order mark', async () => {
    const text = `${hers.text}\n\nThe café was shut.\n`;
    const [clean, saved] = await predict(model, [
      text,
      `\ufeff${text.replaceAll('\n', '\r\n').normalize('NFD')}`,
    ]);
    expect(saved.probabilities).toEqual(clean.probabilities);
  });

  // At a million characters, anything quadratic would run into the test's time limit.
  test.each(['7', 'a', 'QmFzZTY0+/', 'a-', '\u0301', '.', ' ', '\r'])(
    'finishes a megabyte of %j',
    async (unit) => {
      const [{ probabilities }] = await predict(model, [`${unit.repeat(1e6 / unit.length)} ${hers.text}`]);
      expect(sum(Object.values(probabilities))).toBeCloseTo(1);
    },
  );

  test('judges authors, and does not pool blank ones', async () => {
    const documents = [
      hers,
      { ...hers, author: 'Writer-0' },
      { ...his, author: '' },
      { ...hers, id: 'last', author: '' },
    ];
    expect(await predict(model, documents, { by: 'author' })).toMatchObject([
      { id: 'writer-0', label: 'female', documents: 2 },
      { id: 'text-1', label: 'male', documents: 1 },
      { id: 'last', label: 'female', documents: 1 },
    ]);
  });
});

describe('explanations', () => {
  const threeClasses = invented(NOISY, (row) => (writerOf(row) % 5 ? {} : { gender: 'other' }));

  test.each([
    ['the default preset', {}],
    ['Winnow', { ...WORDS, learner: 'modified-balanced-winnow' }],
    ['online-logistic', { ...WORDS, learner: 'online-logistic' }],
  ])('of %s add up to the log-odds of the two likeliest classes', async (_, options) => {
    for (const corpus of [invented(NOISY), threeClasses]) {
      const trained = await train(corpus, { ...options, workers: 1, folds: 3 });
      for (const { label, probabilities, explanation } of await predict(trained, [hers, his], {
        explain: 5,
      })) {
        const { additive, intercept, others, features, against, score } = explanation;
        expect([additive, explanation.for, features.length]).toEqual([true, label, 5]);
        expect(score).toBeCloseTo(Math.log(probabilities[label] / probabilities[against]), 6);
        expect(intercept + others + sum(features.map(({ contribution }) => contribution))).toBeCloseTo(
          score,
          6,
        );
      }
    }
  });

  test.each([
    ['logistic', true],
    ['random-forest', false],
  ])('of %s point at the telling word', async (learner, additive) => {
    const trained = await train(invented(), { ...WORDS, learner, validate: false });
    const text = 'It rained\r\n\r\nAlthough the train was late although we walked';
    const [{ explanation }] = await predict(trained, [text], { explain: 1 });
    expect(explanation).toMatchObject({
      additive,
      for: 'male',
      features: [
        {
          feature: 'word-counts:although',
          value: 2,
          example: 'Although',
          spans: [
            [13, 21],
            [41, 49],
          ],
        },
      ],
    });
  });
});

test('probabilities match the odds that the texts were drawn with', async () => {
  // Each linking word is twice as likely from its own class, so the true odds are 2^(own − other).
  const corpus = (writers, seed) => invented({ ...NOISY, writers, seed });
  const unseen = corpus(40, 2);
  const predictions = await predict(await train(corpus(400, 1), WORDS), unseen);
  const errors = unseen.map(({ text }, at) => {
    const odds = 2 ** (2 * (text.match(/and so|because/g)?.length ?? 0) - NOISY.sentences);
    return Math.abs(predictions[at].probabilities.female - odds / (1 + odds));
  });
  expect(sum(errors) / errors.length).toBeLessThan(0.06);
});

test('shares recover a skewed mix that the mean probability misses', async () => {
  const trained = await train(invented({ ...NOISY, writers: 400 }), WORDS);
  const collection = invented({ ...NOISY, writers: 1000, seed: 2 }).filter(
    (one) => writerOf(one) % 2 || writerOf(one) < 250,
  );
  const predictions = await predict(trained, collection);
  const judged = predictions.map((one) => ({
    author: writerOf(one),
    probabilities: Object.values(one.probabilities),
  }));
  const [women, men] = estimateShares(trained, judged, 1);
  expect(Math.abs(women.share - 0.2)).toBeLessThan(0.05);
  expect(women.uncorrected).toBeGreaterThan(0.35);
  expect([women.interval[0] < 0.2, women.interval[1] > 0.2, women.interval[1] < 0.35]).toEqual([
    true,
    true,
    true,
  ]);
  expect(women.share + men.share).toBeCloseTo(1);

  // Texts of another genre can score beyond either class, which says nothing about their writers.
  const foreign = judged.map(({ author }) => ({ author, probabilities: [0.001, 0.999] }));
  expect(estimateShares(trained, foreign, 1)[0].interval).toEqual([0, 1]);
});

test('labels that JavaScript objects have are classes like any other', async () => {
  const corpus = invented({}, ({ gender }) => ({ gender: gender === 'male' ? '__proto__' : 'constructor' }));
  const [one, other] = await predict(decodeModel(encodeModel(await train(corpus, WORDS))), [his, hers]);
  expect([one.label, other.label]).toEqual(['__proto__', 'constructor']);
  expect(JSON.stringify(one.probabilities)).toMatch(/^{"__proto__":0\.[5-9].*,"constructor":/);
});

describe('a numeric label', () => {
  const aged = invented({ writers: 40 }, (row) => ({
    age: `${(row.gender === 'male' ? 50 : 20) + ((writerOf(row) >> 1) % 6)},5`,
  }));

  test('with more than ten values is predicted as a number', async () => {
    const trained = decodeModel(encodeModel(await train(aged, { label: 'age', workers: 1 })));
    expect(trained).toMatchObject({
      classes: [],
      card: {
        beatsChance: true,
        results: [{ metric: 'meanAbsoluteError', baseline: expect.closeTo(15, 0) }],
      },
    });
    const [young, old, empty] = await predict(trained, [hers, his, '']);
    expect(Math.abs(young.label - 23)).toBeLessThan(7);
    expect(Math.abs(old.label - 53)).toBeLessThan(7);
    expect([young.probabilities, empty.label]).toEqual([{}, null]);
  });

  test('is classified on request, and refused by a learner of classes', async () => {
    const options = { ...WORDS, label: 'age', validate: false };
    expect((await train(aged, { ...options, task: 'classify' })).classes).toHaveLength(12);
    await expect(train(aged, { ...options, learner: 'winnow' })).rejects.toThrow(
      '"winnow" cannot predict a number',
    );
  });
});

test('a model is never scored with a missing or changed plugin', async () => {
  const plugin = (version, value) => ({
    name: 'stylome-length',
    contract: 1,
    packs: [
      {
        id: 'length',
        description: '',
        version,
        load: () => ({ extract: (_, sink) => sink.addNamed('n', value) }),
      },
    ],
  });
  const options = { ...WORDS, features: ['word-counts', 'length'], validate: false };
  const trained = await train(invented(), { ...options, plugins: [plugin(1, 1)] });
  const load = (...plugins) => loadPredictor(trained, { plugins });
  expect(await (await load(plugin(1, 1))).predict([his])).toMatchObject([{ label: 'male' }]);
  await expect(load()).rejects.toThrow('needs "length" from the plugin stylome-length. Install it');
  await expect(load(plugin(2, 1))).rejects.toThrow(
    /"length" now computes different features.*version 1 then, 2 now/,
  );
  await expect(load(plugin(1, 2))).rejects.toThrow('"length" now computes different features');
  await expect(loadPredictor({ ...model, tokeniserVersion: 99 })).rejects.toThrow('tokeniser 99');
});
