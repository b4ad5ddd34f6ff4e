import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createExtractor, MAX_DOCUMENT_LENGTH, Registry } from '../index.js';

function eachToken({ tokens }, sink) {
  for (let index = 0; index < tokens.count; index++) {
    sink.addNamed(tokens.form(index), 1);
    if (sink.tracing) sink.trace(tokens.starts[index], tokens.ends[index]);
  }
}

const hideNames = {
  id: 'names',
  description: 'Hides a name',
  load:
    async () =>
    ({ text }) =>
      Array.from(text.matchAll(/Wilhelmina/g), ({ index }) => ({
        start: index,
        end: index + 10,
        replacement: 'X',
      })),
};
const language = {
  id: 'xx',
  description: 'Invented',
  functionWords: {},
  abbreviations: [],
  packs: [],
  masks: [hideNames],
};

/** `extractors` become the packs p0, p1 and so on. */
function load(extractors, masks = []) {
  const packs = extractors.map((one, at) => ({ id: `p${at}`, description: '', version: 1, load: () => one }));
  const registry = new Registry([{ name: 'test', contract: 1, packs, languages: [language] }]);
  return createExtractor({ language: 'xx', masks, features: packs.map(({ id }) => ({ id })) }, registry);
}

test("spans lead back to the document's own text, through normalisation and masks", async () => {
  const extractor = await load([{ extract: eachToken }], ['names']);
  const forms = new Map([
    ['Plain', 'plain'],
    ['cafe\u0301', 'café'],
    ['ﬁt', 'fit'],
    ['so\u00adft', 'soft'],
    ['𝐇i', 'hi'],
    ['жену\u0301', 'жену'],
    ['😀', '😀'],
    ['Wilhelmina', 'x'],
  ]);
  const pieces = fc.tuple(
    fc.constantFrom(...forms.keys()),
    fc.constantFrom(' ', '\r\n', '\u00a0', ' \u200b', '\r\n\r\n'),
  );
  await fc.assert(
    fc.property(fc.array(pieces), (list) => {
      const text = list.flat().join('');
      const found = extractor
        .trace({ id: '1', text })
        .flatMap(({ name, spans }) =>
          spans.map(([start, end]) => ({ start, pair: [text.slice(start, end), name] })),
        )
        .sort((a, b) => a.start - b.start);
      expect(found.map(({ pair }) => pair)).toEqual(list.map(([word]) => [word, forms.get(word)]));
    }),
    { seed: 1 },
  );
});

test('two packs keep features of one name apart, and a dense pack lists its zeros', async () => {
  const features = ['a', 'b'].map((name) => ({ name, definition: '' }));
  const extractor = await load([
    { extract: eachToken },
    { features, extract: (_, sink) => sink.addAt(1, 0.5) },
  ]);
  const traced = extractor.trace({ id: '1', text: 'a a' });
  expect(traced.map(({ pack, name, value }) => [pack, name, value])).toEqual([
    ['p0', 'a', 2],
    ['p1', 'a', 0],
    ['p1', 'b', 0.5],
  ]);
  expect(traced[0].key).not.toEqual(traced[1].key);
});

test('tracing some entries names only those, each once', async () => {
  const named = [];
  const extract = ({ tokens }, sink) => {
    for (let at = 0; at < tokens.count; at++) {
      sink.add(tokens.high[at], tokens.low[at], 1);
      sink.trace(tokens.starts[at], tokens.ends[at], () => named[named.push(tokens.form(at)) - 1]);
    }
  };
  const extractor = await load([{ extract: eachToken }, { extract }]);
  const document = { id: '1', text: 'a b c b' };
  const some = extractor.trace(document, [2, 4]);
  expect(named).toEqual(['b']);
  expect(some).toEqual(extractor.trace(document).filter((_, entry) => entry === 2 || entry === 4));
  expect(some[1]).toMatchObject({
    pack: 'p1',
    name: 'b',
    value: 2,
    spans: [
      [2, 3],
      [6, 7],
    ],
  });
});

test.each([
  [
    (_, sink) => sink.addNamed('a', 0 / 0),
    'The pack "p0" gave a value that is not finite for document seven',
  ],
  [(_, sink) => sink.addNamed('a', 1e39), 'not finite'],
  [(_, sink) => sink.addAt(0, 1), 'The pack "p0" failed on document seven: addAt(0) is outside'],
])('a faulty pack is named, with the document (%#)', async (extract, message) => {
  const extractor = await load([{ extract }]);
  expect(() => extractor.extract([{ id: 'seven', text: 'a' }])).toThrow(message);
});

test('a text over the limit, and an unknown mask, are refused', async () => {
  const extractor = await load([{ extract: eachToken }]);
  const text = 'a'.repeat(MAX_DOCUMENT_LENGTH + 1);
  expect(() => extractor.extract([{ id: 'long', text }])).toThrow(/Document long .* the limit is/);
  await expect(load([{ extract: eachToken }], ['nouns'])).rejects.toThrow(
    'no mask "nouns" for Invented. Its masks: names',
  );
});
