import { expect, test } from 'vitest';
import { scratchFolder } from '../../../scripts/scratch-folder.js';
import { inventRows, noisy, signed, study, toDocuments, toJsonLines, WORDS } from './helpers.js';

const matrix = { study: 'matrix' };
const clean = (seed) => noisy({ seed, noisy: false });
const relabelled = (documents, names) =>
  documents.map((one) => ({ ...one, meta: { gender: names[one.meta.gender] } }));

test('trains on each corpus and on all but one, with labels mapped', async () => {
  const documents = {
    a: clean(1),
    b: relabelled(clean(2), { female: 'W', male: 'M' }),
    reversed: relabelled(clean(3), { female: 'Male', male: 'Female' }),
  };
  const { cells, leaveOneOut } = await study(matrix, documents, {
    classes: { woman: ['w', 'f'], man: ['male'] },
  });
  expect(cells.map(({ score }) => Math.round(score.value))).toEqual([1, 1, 0, 1, 1, 0, 0, 0, 1]);
  expect(leaveOneOut[2]).toMatchObject({
    train: ['a', 'b'],
    test: 'reversed',
    documents: 100,
    authors: 20,
    score: { value: 0 },
  });
  await expect(study(matrix, documents)).rejects.toThrow(
    /a has the classes female, male, and b has M, W.*"classes"/,
  );
});

test('ids belong to their corpus, and shared authors get common folds', async () => {
  const documents = { letters: signed(), notes: signed('note') };
  const apart = await study(matrix, documents);
  expect(apart.cells[1].score.value).toBe(1);
  expect(apart.notes[0]).toMatch(/20 author ids.*"sharedAuthors"/);
  const shared = await study(matrix, documents, { sharedAuthors: [['letters', 'notes']] });
  expect(shared.cells[1]).toMatchObject({
    documents: 120,
    authors: 20,
    protocol: expect.stringContaining('5 common folds'),
  });
  expect(shared.cells[1].score.value).toBeLessThan(0.65);
});

test('corpora cut from one file share their authors without being told', async () => {
  const rows = ['letter', 'note'].flatMap((genre) =>
    signed(genre).map(({ meta, ...one }) => ({ ...one, ...meta, genre })),
  );
  const path = scratchFolder({ 'all.jsonl': toJsonLines(rows) })('all.jsonl');
  const part = (genre) => ({ path, language: 'en', where: { genre } });
  const { cells } = await study(matrix, {}, { corpora: { letters: part('letter'), notes: part('note') } });
  expect(cells[1].score.value).toBeLessThan(0.65);
});

test('a text that is on both sides is not trained on', async () => {
  const copied = signed().filter((_, at) => at % 20 < 10);
  const copies = copied.map((one) => ({
    ...one,
    author: `alias of ${one.author}`,
    text: one.text.toUpperCase(),
  }));
  const { cells } = await study(
    { ...matrix, protocol: { split: 'author', folds: 2 } },
    { whole: signed(), copies: [...copies, ...signed('note', 24).filter((_, at) => at % 24 >= 20)] },
  );
  expect(cells[1].sharedTexts).toBe(60);
  expect(cells[1].score.value).toBeLessThan(0.65);
});

test('across languages only the shared packs are used, and it says so', async () => {
  const documents = { english: clean(1), italian: toDocuments(inventRows('it', { sentences: 3 })) };
  const pipelines = { styled: { ...WORDS, features: ['en/stylometric', 'style', 'word-counts'] } };
  const { notes, cells, whole } = await study(matrix, documents, {
    corpora: { english: {}, italian: {} },
    pipelines,
  });
  expect(whole.corpora.map(({ language }) => language)).toEqual(['en', 'it']);
  expect(notes).toContain(
    'english → italian crosses languages, and uses only the packs that they share: style, word-counts.',
  );
  expect(cells.map(({ documents: tested }) => tested)).toEqual([100, 100, 100, 100]);
  expect(whole.provenance.pipelines[0].spec.features).toHaveLength(3);
});
