import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadModel, predict, saveModel, stream, train } from '../dist/index.js';
import { invented, inventRows, scratchFolder, toCsv, WORDS } from './helpers.js';

const WINNOW = { ...WORDS, learner: 'modified-balanced-winnow' };
const corpus = invented({ writers: 60, sentences: 4, noisy: true });

async function watched(documents, options = {}) {
  const predictions = [];
  const report = await stream(documents, {
    workers: 1,
    ...options,
    onBatch: (some) => void predictions.push(...some),
  });
  return { report, predictions };
}

test('the figures agree with a count of the predictions', async () => {
  const { report, predictions } = await watched(corpus, { reportAll: true });
  // The first has nothing to go on, and the second only the first one's class.
  const scored = predictions.slice(2);
  const right = (some) => some.filter(({ label, truth }) => label === truth).length;
  function pairsInOrder(some) {
    const [women, men] = ['female', 'male'].map((name) =>
      some.filter(({ truth }) => truth === name).map((one) => one.probabilities.female),
    );
    return women.flatMap((hers) => men.filter((his) => hers > his)).length / (women.length * men.length);
  }
  expect(predictions[1]).toMatchObject({ label: null, reason: expect.stringContaining('two classes') });
  expect(report).toMatchObject({
    documents: 300,
    authors: 60,
    accuracy: right(scored) / 300,
    auc: expect.closeTo(pairsInOrder(scored), 2),
    baselines: { majority: 0.5, previousLabel: 0 },
    firstDocuments: {
      documents: 60,
      accuracy: right(scored.slice(0, 58)) / 60,
      auc: expect.closeTo(pairsInOrder(scored.slice(0, 58)), 2),
    },
  });
  expect(report.auc).toBeGreaterThan(0.6);
});

test('a slow source is answered while it waits, with the figures of a quick one', async () => {
  let answer;
  async function* slowly() {
    for (const half of [corpus.slice(0, 150), corpus.slice(150)]) {
      const answered = new Promise((resolve) => (answer = resolve));
      yield* half;
      await answered;
    }
  }
  expect(await stream(slowly(), { ...WINNOW, onBatch: () => answer() })).toEqual(
    await stream(corpus, WINNOW),
  );
});

test('AUC is null with one class, and the previous label is then nearly always right', async () => {
  const report = await stream(
    corpus.filter(({ meta }) => meta.gender === 'male'),
    WINNOW,
  );
  expect(report).toMatchObject({ auc: null, baselines: { majority: 1, previousLabel: 149 / 150 } });
});

test('a document with no label is predicted, and changes nothing', async () => {
  const options = { ...WINNOW, features: ['word-counts', 'style'] };
  const extra = { id: 'extra', text: `Unheard words! ${corpus[0].text.repeat(9)}` };
  const { report, predictions } = await watched(corpus.toSpliced(100, 0, extra), options);
  expect(predictions).toMatchObject([{ id: 'extra', label: expect.stringMatching(/male/) }]);
  expect(report).toEqual({ ...(await stream(corpus, options)), unlabelled: 1 });
});

test.each(['modified-balanced-winnow', 'online-logistic'])(
  '%s learns a class first seen in mid-stream',
  async (learner) => {
    const late = (_, index) =>
      index >= 100 && index % 3 === 0 ? { gender: 'other', text: `Odd new words turn up here ${index}` } : {};
    const { classes, confusion } = await stream(invented({ writers: 80 }, late), { ...WORDS, learner });
    expect(classes[2]).toMatchObject({ label: 'other', support: 100 });
    expect(confusion[2][2]).toBeGreaterThan(90);
  },
);

test('a full vocabulary stops growing, and numbers are not regressed: both are said', async () => {
  const aged = invented({}, (_, index) => ({ age: index % 12 }));
  const { features, cautions } = await stream(aged, {
    ...WINNOW,
    label: 'age',
    options: { vocabulary: { capacity: 10 } },
  });
  expect(features).toBe(10);
  expect(cautions.join()).toMatch(/vocabulary is full at 10.*each value of "age" as a class/);
});

test('a minimum count keeps the words that reach it, in a stream as in training', async () => {
  const documents = ['a a a b c', 'b b c d d', 'e e e e f'].map((text, at) => ({
    id: text,
    text,
    meta: { gender: at % 2 },
  }));
  const options = { ...WINNOW, options: { 'word-counts': { minCount: 3 } } };
  expect(await stream(documents, options)).toMatchObject({ documents: 3, features: 3 });
  expect((await train(documents, options)).packOf).toHaveLength(3);
  await expect(stream(documents.values(), options)).rejects.toThrow('needs two passes');
});

describe('a checkpoint', () => {
  // The first 300 documents give a checkpoint its word profile, so every run starts with those.
  const long = invented({ writers: 80, sentences: 2, noisy: true }, (_, index) =>
    index > 350 && index % 3 === 0 ? { gender: 'other' } : {},
  );

  test.each([
    ['the default preset', { workers: 1 }],
    [
      'voted Winnow on scaled features',
      { ...WINNOW, features: ['word-counts', 'style'], options: { [WINNOW.learner]: { voting: true } } },
    ],
  ])('of %s goes on to the same bits as an unbroken run', async (_, options) => {
    const path = scratchFolder();
    const whole = await stream(long, { ...options, checkpoint: path('whole') });
    await stream(long.slice(0, 333), { ...options, checkpoint: path('parts') });
    expect(await stream(long, { ...options, checkpoint: path('parts') })).toEqual({ ...whole, skipped: 333 });
    expect(readFileSync(path('parts')).equals(readFileSync(path('whole')))).toBe(true);
  });

  test('predicts, takes a second input whole, and takes neither twice', async () => {
    const options = { ...WINNOW, language: 'EN', checkpoint: scratchFolder()('model') };
    const [first, second] = [invented(), invented({ seed: 2 })];
    await stream(first, options);
    const { documents, cautions } = await stream(second, options);
    expect([documents, cautions.at(-1)]).toEqual([200, expect.stringContaining('new to the checkpoint')]);
    expect(await stream(first, options)).toMatchObject({ documents: 200, skipped: 100 });
    expect(await predict(await loadModel(options.checkpoint), first.slice(0, 2))).toMatchObject([
      { label: 'female' },
      { label: 'male' },
    ]);
  });

  test('is left as it was when the input, label or pipeline is another', async () => {
    const checkpoint = scratchFolder()('model');
    await stream(corpus, { ...WINNOW, checkpoint });
    const saved = readFileSync(checkpoint);
    for (const [documents, options, message] of [
      [corpus.toSpliced(50, 1).concat(corpus), {}, 'and then differs'],
      [corpus.slice(0, 50), {}, 'and then differs'],
      [corpus, { label: 'age' }, 'predicts "gender", not "age"'],
      [corpus, { learner: 'winnow' }, 'other settings for "learner"'],
    ])
      await expect(stream(documents, { ...WINNOW, checkpoint, ...options })).rejects.toThrow(message);
    expect(readFileSync(checkpoint).equals(saved)).toBe(true);

    await saveModel(checkpoint, await train(corpus, { ...WINNOW, validate: false }));
    await expect(stream(corpus, { checkpoint })).rejects.toThrow('was made by "train"');
  });
});

test('a batch learner is refused before anything is read', async () => {
  await expect(stream('no such file', { learner: 'svm' })).rejects.toThrow(
    '"svm" needs the whole corpus at once',
  );
});

test('a shuffled file that has grown is not learned a second time', async () => {
  const all = inventRows('en');
  const path = scratchFolder({ 'half.csv': toCsv(all.slice(0, 50)), 'all.csv': toCsv(all) });
  const run = (name, seed = 1) =>
    stream({ paths: [path(name)], order: 'shuffled', seed }, { checkpoint: path('model'), workers: 1 });
  await run('half.csv');
  expect(await run('half.csv')).toMatchObject({ documents: 50, skipped: 50 });
  await expect(run('all.csv', 2)).rejects.toThrow('once it is shuffled');
});
