import { auditCorpus } from '@stylome/node/experiment';
import { evaluate, stream, withRuntime } from '@stylome/presets';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../../scripts/scratch-folder.js';
import { inventRows, noisy, signed, study, toJsonLines, WINNOW, WORDS } from './helpers.js';

const quick = { language: 'en', workers: 1 };

describe('results', () => {
  test('equal those of evaluate, whichever packs other pipelines add', async () => {
    const pipelines = {
      wide: { features: ['style', 'word-counts', 'word-ngrams'], learner: 'ridge' },
      forest: {
        features: ['word-counts'],
        learner: 'random-forest',
        options: { 'random-forest': { trees: 5 } },
      },
    };
    const { results } = await study({ study: 'results' }, { texts: noisy() }, { pipelines });
    const alone = await evaluate(noisy(), { ...pipelines.forest, ...quick });
    expect(results[1].details.figures.document).toEqual(alone.document);
    expect(results[1].score).toEqual({
      value: alone.document.balancedAccuracy,
      interval: alone.document.intervals.balancedAccuracy,
      baseline: 0.5,
    });
  });

  test.each([
    ['file', WINNOW],
    ['shuffled', { ...WINNOW, options: { 'word-counts': { minCount: 45 } } }],
    ['author', { ...WINNOW, features: ['style', 'word-counts'], options: { vocabulary: { capacity: 30 } } }],
    ['time', { features: ['word-ngrams'], learner: 'online-logistic' }],
  ])('of a stream in %s order equal those of stream', async (order, pipeline) => {
    const rows = inventRows('en', { noisy: true }).map((row, at) => ({
      ...row,
      date: `${2000 + ((7 * at) % 23)}-01-01`,
    }));
    const path = scratchFolder({ 'a.jsonl': toJsonLines(rows.toReversed()) })('a.jsonl');
    const entry = { study: 'results', protocols: [{ split: 'stream', order }] };
    const { results } = await study(
      entry,
      {},
      { corpora: { a: { path, language: 'en' } }, pipelines: { pipeline } },
    );
    const live = await stream({ paths: [path], order }, { ...pipeline, ...quick });
    expect(live).toMatchObject(results[0].details.figures);
    expect(results[0].cautions).toEqual(live.cautions.filter((caution) => !caution.includes('is full')));
  });

  test('repeated splits keep authors whole and differ from each other', async () => {
    const entry = { study: 'results', protocols: [{ split: 'repeated', repeats: 6 }] };
    const [leaky, real] = (await study(entry, { signed: signed(), real: noisy() })).results;
    expect(leaky.score.value).toBeLessThan(0.65);
    expect(real.details.values).toHaveLength(6);
    expect(real.details.standardDeviation).toBeGreaterThan(0);
    expect(real.score.value).toBeCloseTo(real.details.values.reduce((a, b) => a + b) / 6);
  });

  test('a paired comparison finds a real difference, and none between equals', async () => {
    const blind = {
      ...WORDS,
      features: ['style'],
      transforms: ['select-features'],
      options: { 'select-features': { drop: '*' } },
    };
    const { comparisons } = await study(
      { study: 'results' },
      { texts: noisy({ noisy: false }) },
      { pipelines: { words: WORDS, same: WORDS, blind } },
    );
    expect(comparisons[0].difference).toEqual({ value: 0, interval: [0, 0], p: 1 });
    expect(comparisons[1].difference.interval[1]).toBeLessThan(-0.2);
    expect(comparisons[1].difference.p).toBeLessThan(0.01);
  });

  test('a numeric label is scored by its error, and tuned for the least', async () => {
    const aged = noisy({ noisy: false }).map((one, at) => ({
      ...one,
      meta: { age: (one.meta.gender === 'male' ? 60 : 20) + (at % 7) },
    }));
    const entry = { study: 'tuning', grid: { 'ridge.penalty': [1e6, 0.1] } };
    const { whole, best, nested } = await study(
      entry,
      { aged },
      { label: 'age', pipelines: { ridge: { ...WORDS, learner: 'ridge' } } },
    );
    expect(whole.metric).toBe('meanAbsoluteError');
    expect(best.settings).toEqual([0.1]);
    expect(nested.score.value).toBeLessThan(nested.score.baseline / 2);
  });

  test('filters apply in order: enough texts, joining, balance', async () => {
    const texts = noisy().filter(({ author }, at) => at < 20 || !['writer-0', 'writer-2'].includes(author));
    const corpora = { texts: { language: 'en', minTexts: 2, joinAuthors: true, balance: true } };
    const { whole } = await study({ study: 'results' }, { texts }, { corpora });
    expect(whole.corpora[0]).toMatchObject({
      documents: 16,
      authors: 16,
      dropped: { 'author has under 2 texts': 2, 'balancing the classes': 2 },
    });
  });
});

test('each pack runs once on each document, however many studies use it', async () => {
  let calls = 0;
  const extract = ({ document }, sink) => {
    calls++;
    sink.addNamed(document.meta.gender, 1);
  };
  const plugins = [
    {
      name: 'counted',
      contract: 1,
      packs: [{ id: 'counted', description: 'Invented', version: 1, load: () => ({ extract }) }],
    },
  ];
  const pipelines = {
    one: { ...WORDS, features: ['counted'] },
    two: { ...WORDS, features: ['word-counts', 'counted'] },
  };
  await study(
    [{ study: 'results' }, { study: 'matrix' }, { study: 'ablation' }],
    { a: signed(), b: signed('note') },
    { pipelines, plugins },
  );
  expect(calls).toBe(2 * signed().length);
});

describe('tuning', () => {
  test('a point of a grid equals the same setting run alone, in any cell', async () => {
    const protocol = { split: 'stream', order: 'shuffled' };
    const grid = {
      'modified-balanced-winnow.alpha': { from: 1.1, to: 2, steps: 10 },
      'modified-balanced-winnow.beta': [0.3, 0.6, 0.9],
      'word-counts.minCount': [0, 45],
    };
    const { points, nested } = await study(
      { study: 'tuning', protocol, grid },
      { texts: noisy() },
      { pipelines: { WINNOW } },
    );
    const options = { 'modified-balanced-winnow': { alpha: 2, beta: 0.6 }, 'word-counts': { minCount: 45 } };
    const { results } = await study(
      { study: 'results', protocols: [protocol] },
      { texts: noisy() },
      { pipelines: { one: { ...WINNOW, options } } },
    );
    expect(points).toHaveLength(60);
    expect(points[57]).toEqual({ settings: [2, 0.6, 45], value: results[0].score.value });
    expect(nested.documents).toBe(50);
  });

  test("the choice for a fold does not depend on that fold's labels", async () => {
    const folded = (flip) =>
      noisy().map((one, at) => {
        const fold = Math.floor((at % 20) / 4);
        return {
          ...one,
          meta: { fold, gender: (one.meta.gender === 'male') !== (flip && fold === 0) ? 'male' : 'female' },
        };
      });
    const grid = {
      'modified-balanced-winnow.alpha': [1.05, 1.3, 3],
      'modified-balanced-winnow.beta': [0.2, 0.6, 0.95],
    };
    const entry = { study: 'tuning', protocol: { split: 'field', field: 'fold' }, grid };
    const [plain, flipped] = await Promise.all(
      [false, true].map((flip) => study(entry, { texts: folded(flip) }, { pipelines: { WINNOW } })),
    );
    expect(flipped.nested.chosen[0]).toEqual(plain.nested.chosen[0]);
    expect(flipped.nested.chosen).not.toEqual(plain.nested.chosen);
  });
});

const telling = {
  name: 'telling',
  contract: 1,
  packs: [
    {
      id: 'telling',
      description: 'An invented pack that reads the label',
      version: 1,
      load: () => ({
        features: ['nothing', 'male'].map((name) => ({ name, definition: name })),
        extract: ({ document }, sink) => sink.addAt(1, Number(document.meta.gender === 'male')),
      }),
    },
  ],
};
const withTelling = {
  plugins: [telling],
  pipelines: { both: { ...WORDS, features: ['telling', 'word-counts'] } },
};

test('ablation takes groups of packs and of dense features', async () => {
  const groups = { answer: ['telling:m*'], rest: ['telling:nothing', 'word-counts'] };
  const { variants } = await study({ study: 'ablation', groups }, { texts: signed() }, withTelling);
  expect(variants.map(({ mode, group, score }) => [mode, group, score.value > 0.9])).toEqual([
    ['all', null, true],
    ['only', 'answer', true],
    ['only', 'rest', false],
    ['without', 'answer', false],
    ['without', 'rest', true],
  ]);
});

test('features have names, classes and histograms', async () => {
  const { top } = await study({ study: 'features', top: 6 }, { texts: noisy({ noisy: false }) });
  expect(top.find(({ name }) => name === 'word-counts:although')).toMatchObject({
    label: 'male',
    authors: 10,
  });
  expect(top.find(({ name }) => name === 'word-counts:because')).toMatchObject({ label: 'female' });
  const { histograms } = await study({ study: 'features' }, { texts: signed() }, withTelling);
  const [{ feature, edges, series }] = histograms;
  expect([feature, edges[0], edges.at(-1), series[0].counts[0], series[1].counts.at(-1)]).toEqual([
    'telling:male',
    0,
    1,
    60,
    60,
  ]);
});

describe('the audit', () => {
  const studies = [{ study: 'audit' }, { study: 'features' }];

  test('exposes seen authors, runs of one label and signatures, and names nobody', async () => {
    const { splits, streams, markers, findings, whole } = await study(studies, { texts: signed() });
    expect(splits.random.value).toBeGreaterThan(0.9);
    expect(splits.gap.interval[0]).toBeGreaterThan(0.2);
    expect(streams.orders.find(({ order }) => order === 'author').previousLabel).toBeCloseTo(5 / 6);
    expect(markers).toMatchObject({ examined: 20, marked: 20 });
    expect(findings.join(' ')).toMatch(/random split flatters.*author by author.*20 of the 20/);
    expect(JSON.stringify(whole)).not.toMatch(/:sign[a-t]|writer-/);
  });

  test('keeps a signature out of the top features, though others address its owner', async () => {
    const texts = signed().map((one, at) =>
      at === 2 || at === 4 ? { ...one, text: `signa ${one.text}` } : one,
    );
    const { top } = await study({ study: 'features', top: 50 }, { texts });
    expect(top.map(({ name }) => name)).not.toContain('word-counts:signa');
    const quoted = await study({ study: 'features', top: 50 }, { texts }, { quote: true });
    expect(quoted.top).toContainEqual(expect.objectContaining({ name: 'word-counts:signa', authors: 3 }));
  });

  test('quotes when asked', async () => {
    const { markers, whole } = await study(studies, { texts: signed() }, { quote: true });
    expect(markers.examples[0]).toMatchObject({
      author: 'writer-0',
      name: 'word-counts:signa',
      ownShare: 1,
      othersShare: 0,
    });
    expect(whole.studies[1].top[0].name).toMatch(/^word-counts:sign/);
  });

  test('finds no leak where there is none, and leaves the evaluation as it is', async () => {
    const job = { ...WORDS, language: 'en', balance: true };
    const texts = noisy({ writers: 21, noisy: false });
    const { audit, ...evaluation } = await withRuntime(quick, (runtime) => auditCorpus(runtime, texts, job));
    expect(audit.findings[0]).toMatch(/^A random split is not clearly better/);
    expect(audit.markers.marked).toBe(0);
    expect(evaluation).toEqual(await evaluate(texts, { ...job, workers: 1 }));
  });

  test('of a published split compares two splits of the whole corpus', async () => {
    const texts = noisy({ writers: 20, noisy: false }).map((one, at) => ({
      ...one,
      meta: { ...one.meta, part: at % 20 < 6 ? 'test' : 'train' },
    }));
    const job = { ...WORDS, language: 'en', foldsFrom: 'part' };
    const { audit, protocol } = await withRuntime(quick, (runtime) => auditCorpus(runtime, texts, job));
    expect(protocol).toBe('the 30 test documents of "part", unseen authors');
    expect(audit.splits.gap.value).toBeCloseTo(audit.splits.random.value - audit.splits.unseen.value, 9);
  });

  test('does not take folds that cut through authors for unseen authors', async () => {
    const texts = signed().map((one, at) => ({ ...one, meta: { ...one.meta, fold: at % 3 } }));
    const { splits } = await study(
      { study: 'audit', protocol: { split: 'field', field: 'fold' } },
      { texts },
    );
    expect(splits.gap.interval[0]).toBeGreaterThan(0.2);
  });

  test("measures what a language's mask hides", async () => {
    const texts = signed().map((one) => ({
      ...one,
      text: `Hoy estoy ${one.meta.gender === 'male' ? 'cansado' : 'cansada'}. ${one.text}`,
    }));
    const { masks } = await study({ study: 'audit' }, { texts }, { corpora: { texts: { language: 'es' } } });
    expect(masks).toMatchObject([{ mask: 'gender-marks', unmasked: { value: 1 } }]);
    expect(masks[0].masked.value).toBeLessThan(0.65);
  });
});
