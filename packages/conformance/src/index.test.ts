import { InputError, sum } from '@stylome/core';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { checkPlugin } from './index.js';

const named = { id: 'it', description: 'A test subject' };

async function failures(parts, options?) {
  const results = await checkPlugin({ name: 'subject', contract: 1, ...parts }, options);
  expect(results.length).toBeGreaterThan(0);
  return results.filter(({ status }) => status === 'failed').map(({ check }) => check);
}

/** Each case is a check's name and a component that is broken in that way. */
function catches(kind, sound, broken, extra = {}) {
  test('a sound one passes', async () => {
    expect(await failures({ [kind]: [sound], ...extra })).toEqual([]);
  });
  test.each(broken)('%s fails on a broken one', async (check, component) => {
    expect(await failures({ [kind]: [component], ...extra })).toContain(check);
  });
}

let calls = 0;
const tick = () => ++calls;

function quadratic(length) {
  let total = 0;
  for (let outer = 0; outer < length; outer += 4) for (let inner = 0; inner < outer; inner++) total ^= inner;
  calls += total & 1;
}

describe('packs', () => {
  const loading = (load) => ({ ...named, version: 1, load });
  const pack = (extract) => loading(() => ({ extract }));
  const giving = (value) => pack((passage, sink) => sink.addNamed('x', value(passage)));
  const sound = giving(({ tokens }) => tokens.count);
  catches('packs', sound, [
    [
      'options',
      {
        ...sound,
        options: z.strictObject({
          n: z
            .number()
            .transform((n) => n + 1)
            .default(1),
        }),
      },
    ],
    ['determinism', giving(tick)],
    [
      'document order',
      loading(() => {
        let seen = 0;
        return { extract: (_, sink) => sink.addNamed('x', seen++) };
      }),
    ],
    ['odd text', giving(({ tokens }) => 1 / tokens.count)],
    ['line ends and composed letters', giving(({ document }) => document.text.length)],
    ['linear time', pack(({ text }) => quadratic(text.length))],
    ['sign', giving(() => -1)],
    ['names and spans', pack((_, sink) => sink.add(1, 2, 1))],
    ['names and spans', pack((_, sink) => [sink.addNamed('x', 1), sink.trace(5, 2)])],
    ['names and spans', pack((_, sink) => sink.addNamed('x', sink.tracing ? 1 : 2))],
  ]);

  test('a signed pack may be negative', async () => {
    expect(await failures({ packs: [{ ...giving(() => -1), signed: true }] })).toEqual([]);
  });

  test('samples give options and texts', async () => {
    const picky = { ...sound, options: z.strictObject({ list: z.string() }) };
    expect(await failures({ packs: [picky] })).toContain('options');
    expect(await failures({ packs: [picky], samples: { options: { it: { list: 'a' } } } })).toEqual([]);
    const sour = giving(({ text }) => (text === 'lemon' ? -1 : 1));
    expect(await failures({ packs: [sour] }, { samples: { texts: ['lemon'] } })).toEqual(['sign']);
  });
});

describe('languages', () => {
  const bare = { ...named, functionWords: { articles: ['il'] }, abbreviations: [], packs: [] };
  const word = { start: 0, end: 0, form: '', lemma: '', upos: 'X', morphology: {} };
  const tagging = (change) => ({ ...bare, loadAnnotator: async () => () => [[{ ...word, ...change() }]] });
  const masking = (edits) => ({ ...bare, masks: [{ ...named, id: 'm', load: async () => edits }] });
  const edit = (start, end, replacement = '') => ({ start, end, replacement });
  catches('languages', { ...masking(() => [edit(0, 0)]), ...tagging(() => ({})) }, [
    ['word lists', { ...bare, functionWords: { articles: 'il lo' } }],
    ['packs', { ...bare, packs: ['it/missing'] }],
    ['annotator: determinism', tagging(() => ({ lemma: String(tick()) }))],
    ['annotator: valid output', tagging(() => ({ upos: 'NN' }))],
    ['annotator: valid output', tagging(() => ({ end: 1 }))],
    ['mask m: determinism', masking(() => [edit(0, 0, String(tick()))])],
    ['mask m: valid output', masking(({ text }) => (text.length > 3 ? [edit(0, 2), edit(1, 3)] : []))],
  ]);

  test('a language may name the pack of another plugin', async () => {
    const packs = [{ ...named, id: 'shared', version: 1, load: () => ({ extract() {} }) }];
    const plugins = [{ name: 'other', contract: 1, packs }];
    expect(await failures({ languages: [{ ...bare, packs: ['shared'] }] }, { plugins })).toEqual([]);
  });
});

function entriesOf({ columns, values, start, end }) {
  return Array.from(columns.subarray(start, end), (column, at) => [column, values[start + at]]);
}

/** Sums each class's vectors, and scores by the cosine. `change` overrides members of each scorer. */
function summing(change = (_scorer, _state) => ({})) {
  function restore(state) {
    const scorer = {
      learn(vector, label) {
        while (state.sums.length <= label) state.sums.push({});
        for (const [column, value] of entriesOf(vector))
          state.sums[label][column] = (state.sums[label][column] ?? 0) + value;
      },
      score: (vector) =>
        state.sums.map((sums) => {
          const length = Math.sqrt(sum(Object.values(sums).map((value) => value * value))) || 1;
          return sum(entriesOf(vector).map(([column, value]) => value * (sums[column] ?? 0))) / length;
        }),
      state: () => state,
    };
    return { ...scorer, ...change(scorer, state) };
  }
  return { ...named, start: () => restore({ sums: [] }), restore };
}

describe('learners', () => {
  const adding = (extra) =>
    summing((scorer) => ({ score: (vector) => scorer.score(vector).map((score) => score + extra(vector)) }));
  const counting = (use) =>
    summing((scorer) => {
      let count = 0;
      return use(scorer, () => ++count);
    });
  const twoClasses = summing((scorer) => ({ learn: (vector, label) => scorer.learn(vector, label % 2) }));
  const keeping = (targets) => ({ score: () => [targets[0], targets[1]], state: () => null });
  catches('learners', summing(), [
    ['learning', summing(() => ({ score: () => [0, 1] }))],
    ['determinism', adding(tick)],
    [
      'document order',
      counting((scorer, next) => ({
        score: (vector) => scorer.score(vector).map((score) => score + next()),
      })),
    ],
    ['borrowed arrays', adding(({ values, start }) => values[start]++)],
    ['borrowed arrays', { ...named, fit: ({ targets }) => keeping(targets), restore: () => keeping([0, 1]) }],
    ['odd values', adding(({ start, end }) => 1 / (end - start))],
    ['unseen features', adding(({ start, end }) => end - start)],
    ['unseen classes', twoClasses],
    ['new class in a stream', twoClasses],
    ['save and load', summing(() => ({ state: () => ({ sums: [{}, {}] }) }))],
    ['save and load', summing((_, state) => ({ state: () => ({ ...state, best: Infinity }) }))],
    [
      'save, load and go on',
      counting((scorer, next) => ({ learn: (vector, label) => next() > 130 || scorer.learn(vector, label) })),
    ],
    ['explanation', summing(() => ({ explain: () => ({ intercept: 0, parts: new Float64Array(0) }) }))],
    [
      'linear time',
      summing(() => ({ learn() {}, score: ({ start, end }) => [quadratic(end - start) ?? 0] })),
    ],
  ]);
});

describe('transforms', () => {
  const mapping = (map, state = () => null) => ({
    apply(vector) {
      for (let entry = vector.start; entry < vector.end; entry++)
        vector.values[entry] = map(vector.values[entry], vector.columns[entry]);
    },
    state,
  });
  const transform = (make) => ({ ...named, fit: make, start: make, restore: make });
  const doubling = transform(() => mapping((value) => 2 * value));
  const running = (observes) =>
    transform(() => {
      let count = 0;
      return { ...mapping((value) => value + (observes ? count : count++)), observe: () => count++ };
    });
  catches('transforms', doubling, [
    ['determinism', transform(() => mapping(tick))],
    ['document order', running(false)],
    ['borrowed arrays', { ...doubling, fit: ({ weights }) => mapping((value) => value * weights[0]) }],
    ['odd values', transform(() => mapping((value) => 1 / value))],
    [
      'odd values',
      transform(() => ({ apply: ({ columns, start }) => (columns[start] = 99), state: () => null })),
    ],
    ['unseen features', transform(() => mapping((value, column) => (column < 16 ? value : Number.NaN)))],
    ['save and load', { ...doubling, restore: () => mapping((value) => value) }],
    ['save, load and go on', running(true)],
    [
      'linear time',
      transform(() => ({ apply: ({ start, end }) => quadratic(end - start), state: () => null })),
    ],
  ]);
});

describe('readers', () => {
  const reader = (documentsOf) => ({
    ...named,
    accepts: (path) => path.endsWith('.it'),
    async *read(files) {
      for await (const file of files) yield { documents: await documentsOf(file) };
    },
  });
  const whole = (change) => reader(async (file) => [{ id: '1', text: '', ...change(await file.text()) }]);
  const sound = whole((text) => ({ text }));
  const piecewise = reader(async (file) => {
    const documents = [];
    for await (const text of file.strings()) documents.push({ id: '1', text });
    return documents;
  });
  const samples = { files: { it: { 'a.it': '{"text": "Some words"}' } } };
  catches(
    'readers',
    sound,
    [
      ['odd files', whole((text) => JSON.parse(text))],
      ['truncated files', whole((text) => JSON.parse(text))],
      ['samples', { ...sound, accepts: () => false }],
      ['samples', whole(() => ({ author: ' ' }))],
      ['samples', reader(() => [])],
      ['determinism', whole(() => ({ id: String(tick()) }))],
      ['chunk boundaries', piecewise],
      ['linear time', whole((text) => quadratic(text.length))],
    ],
    { samples },
  );

  test('without samples, some checks are skipped, and a clear refusal is no fault', async () => {
    const refusing = reader(() => Promise.reject(new InputError('Not this format.')));
    const results = await checkPlugin({ name: 'subject', contract: 1, readers: [refusing] });
    expect(results.find(({ check }) => check === 'odd files').status).toBe('passed');
    expect(results.find(({ check }) => check === 'samples').status).toBe('skipped');
  });
});

describe('presets', () => {
  const plugins = [
    {
      name: 'other',
      contract: 1,
      learners: [summing()],
      packs: [{ ...named, version: 1, load: () => ({ extract() {} }) }],
    },
  ];
  const failuresOf = (change) => {
    const pipeline = () => ({ features: [{ id: 'it' }], transforms: [], learner: { id: 'it' }, ...change() });
    return failures({ presets: [{ ...named, pipeline }] }, { plugins });
  };

  test('a sound one passes, and each check fails on a broken one', async () => {
    expect(await failuresOf(() => ({}))).toEqual([]);
    expect(await failuresOf(() => ({ vocabulary: { minAuthors: tick(), capacity: 9 } }))).toEqual([
      'determinism',
    ]);
    expect(await failuresOf(() => ({ learner: { id: 'missing' } }))).toEqual(['ids and options']);
    expect(await failuresOf(() => ({ learner: { id: 'it', options: { n: 1 } } }))).toEqual([
      'ids and options',
    ]);
  });
});

test('a plugin of the wrong shape is refused by name', async () => {
  await expect(checkPlugin({ name: 'odd', contract: 1, packs: [named] })).rejects.toThrow(/odd.*version/);
});
