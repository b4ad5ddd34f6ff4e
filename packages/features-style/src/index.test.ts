import { createExtractor, Registry } from '@stylome/core';
import { describe, expect, test } from 'vitest';
import plugin, { defineLanguage } from './index.js';

async function trace(id, document, options = {}, others = []) {
  const extractor = await createExtractor({ features: [{ id, options }] }, new Registry([plugin, ...others]));
  return extractor.trace(typeof document === 'string' ? { id: 'd1', text: document } : document);
}

async function valuesOf(...request) {
  return Object.fromEntries((await trace(...request)).map(({ name, value }) => [name, value]));
}

function expectNear(values, expected) {
  for (const [name, value] of Object.entries(expected)) expect(values[name], name).toBeCloseTo(value, 5);
}

describe('style', () => {
  // 50 characters. 9 words of 3, 3, 3, 3, 3, 5, 2, 7 and 2 characters.
  const text = "The cat saw\tthe dog!!\n\ndon't go...\nPerhaps $12 ?? ";

  test('gives the values worked out on paper', async () => {
    expectNear(await valuesOf('style', text), {
      characters: 50,
      letters: 28 / 50,
      capitals: 2 / 50,
      digits: 2 / 50,
      spaces: 7 / 50,
      tabs: 1 / 50,
      'character:dollar': 1 / 50,
      'punctuation:apostrophe': 1 / 50,
      'punctuation:full-stop': 3 / 50,
      'punctuation:exclamation': 2 / 50,
      'punctuation:exclamation-run': 1 / 50,
      'punctuation:question-run': 1 / 50,
      'punctuation:ellipsis': 1 / 50,
      words: 9,
      'word-length': 31 / 9,
      'short-words': 7 / 9,
      'long-words': 1 / 9,
      'word-length:3': 5 / 9,
      'capitalised-words': 2 / 9,
      ttr: 8 / 9,
      'hapax-legomena': 7 / 9,
      'dis-legomena': 1 / 9,
      'sichel-s': 1 / 8,
      'simpson-d': 2 / 72,
      lines: 3,
      sentences: 3,
      paragraphs: 2,
      'blank-lines': 1 / 4,
      'words-per-line': 3,
      'words-per-sentence': 3,
      'words-per-paragraph': 4.5,
      'sentences-per-paragraph': 1.5,
      'capital-openings': 2 / 3,
      'small-openings': 1 / 3,
    });
  });

  test('is the same for CRLF, no-break spaces and typographic apostrophes', async () => {
    const variant = `\ufeff${text.replaceAll('\n', '\r\n').replaceAll(' ', '\u00a0').replace("'", '’')}`;
    expect(await valuesOf('style', variant)).toEqual(await valuesOf('style', text));
  });

  test('measures a language without spaces, and counts an emoji once', async () => {
    const expected = { characters: 9, words: 5, sentences: 2, ttr: 4 / 5, 'punctuation:comma': 1 / 9 };
    expectNear(await valuesOf('style', '你好，朋友。好？😀'), expected);
  });

  test('groups can be left out, but not all', async () => {
    const off = { characters: false, punctuation: false, words: false };
    expect(Object.keys(await valuesOf('style', text, off))).toHaveLength(10);
    await expect(trace('style', text, { ...off, structure: false })).rejects.toThrow(/at least one/);
  });
});

describe('lexicon', () => {
  const list = "kind\tpraise\nkind of\thedge\nhapp*\tjoy\ndon't\tnegation\n喜欢\tjoy";

  test('counts words, stems and phrases, and says where they stand', async () => {
    const text = 'Kind of HAPPY,\r\nkind people don’t 喜欢';
    const features = await trace('lexicon', text, { list });
    expect(
      features.map(({ name, value, spans }) => [name, value, ...spans.map((span) => text.slice(...span))]),
    ).toEqual([
      ['praise', 1 / 8, 'kind'],
      ['hedge', 1 / 8, 'Kind of'],
      ['joy', 2 / 8, 'HAPPY', '喜欢'],
      ['negation', 1 / 8, 'don’t'],
    ]);
  });

  test('matches elided words, and stems in a script without spaces', async () => {
    const options = { list: "l'\ta\ndell’*\tb\npo'\tc\n喜*\td" };
    const values = await valuesOf('lexicon', "L’acqua dell'orto po' 喜", options);
    expect(values).toEqual({ a: 0.25, b: 0.25, c: 0.25, d: 0.25 });
  });

  test.each(['', 'words.tsv'])('with the list %j, says how to give one', async (given) => {
    await expect(trace('lexicon', 'text', { list: given })).rejects.toThrow(/lexicon\.list=@FILE/);
  });
});

describe('packs on annotations', () => {
  const text = 'I ran\r\nand she left';
  const rows = [
    ['I', 'PRON', 2, 'nsubj'],
    ['ran', 'VERB', 0, 'root'],
    ['and', 'CCONJ', 5, 'cc'],
    ['she', 'PRON', 5, 'nsubj'],
    ['left', 'VERB', 2, 'conj'],
  ];
  const words = rows.map(([form, upos, head, relation]) => {
    const start = text.indexOf(form);
    return { start, end: start + form.length, form, lemma: form, upos, morphology: {}, head, relation };
  });
  const document = { id: 'd1', text, sentences: [words] };

  test('pos-ngrams counts runs of tags, with spans in the original text', async () => {
    const features = await trace('pos-ngrams', document, { min: 2, max: 2 });
    expect(features.map(({ name, spans }) => [name, ...spans.map((span) => text.slice(...span))])).toEqual([
      ['PRON VERB', 'I ran', 'she left'],
      ['VERB CCONJ', 'ran\r\nand'],
      ['CCONJ PRON', 'and she'],
    ]);
  });

  test('dependencies counts relations and sentence types', async () => {
    expect(await valuesOf('dependencies', document)).toEqual({
      'sentence:compound': 1,
      nsubj: 2,
      root: 1,
      cc: 1,
      conj: 1,
    });
    const complex = { ...document, sentences: [words.with(4, { ...words[4], relation: 'advcl' })] };
    expect(await valuesOf('dependencies', complex, { triples: true })).toMatchObject({
      'sentence:complex': 1,
      'VERB nsubj PRON': 2,
    });
  });

  test.each(['pos-ngrams', 'dependencies'])('%s says what plain text lacks', async (id) => {
    await expect(trace(id, 'Plain text')).rejects.toThrow(/d1.*CoNLL-U/);
  });
});

describe('defineLanguage', () => {
  const data = {
    code: 'it',
    name: 'Italian',
    functionWords: { articles: 'il lo La', pronouns: 'la, lui\n  se stesso', empty: '' },
    abbreviations: ['sig.'],
    emotionWords: { joy: 'felic*' },
    greetings: 'ciao, buon giorno',
    farewells: 'ciao',
  };
  const { language, stylometric } = defineLanguage(data);
  const italian = { name: 'italian', contract: 1, languages: [language], packs: [stylometric] };
  const measure = (text) => valuesOf('it/stylometric', text, {}, [italian]);

  test('makes a pack from the lists', async () => {
    expect(language).toMatchObject({ id: 'it', packs: ['it/stylometric'], abbreviations: ['sig'] });
    const values = await measure('Buon giorno! Il sig. Neri la vede felice.\nCiao, Ugo');
    expectNear(values, { 'class:articles': 0.2, 'class:pronouns': 0.1, 'word:la': 0.1, 'word:se stesso': 0 });
    expectNear(values, { 'emotion:joy': 0.1, sentences: 3, greeting: 1, farewell: 1 });
    expect(values).not.toHaveProperty('class:empty');
    expectNear(await measure('Lui dice ciao a tutti'), { greeting: 0, farewell: 0 });
  });

  test('an edit to a list changes the version, and a change of layout does not', () => {
    const versionWith = (greetings) => defineLanguage({ ...data, greetings }).stylometric.version;
    expect(versionWith('ciao,\n buon  giorno,')).toBe(stylometric.version);
    expect(versionWith('ciao')).not.toBe(stylometric.version);
  });

  test('names a fault in the data', () => {
    expect(() => defineLanguage({ ...data, code: 'Italian' })).toThrow(/Italian.*code.*ISO 639/);
    expect(() => defineLanguage({ ...data, functionWords: ['il'] })).toThrow(/functionWords/);
    expect(() => defineLanguage({ ...data, greeting: 'ciao' })).toThrow(/greeting/);
  });
});
