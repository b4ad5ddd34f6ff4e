import { describe, expect, it } from 'vitest';
import { parseOptions } from '../options.js';
import { matrixFromRows, vectorOf } from '../sparse.js';
import { selectCorrelation } from './select-correlation.js';
import { selectDocuments } from './select-documents.js';
import { selectFeatures } from './select-features.js';
import { selectImportance } from './select-importance.js';

const ROWS = 40;
// A copy of the label, a noisy opposite of it, one that is unrelated, and two that few documents have.
const rows = Array.from({ length: ROWS }, (_, row) => [
  1 + (row % 2),
  1 + (row % 5) / 4 - (row % 2) / 2,
  1 + ((row >> 1) % 2),
  Number(row < 10),
  Number(row < 4),
]);
const data = {
  matrix: matrixFromRows(rows),
  layout: {
    packs: [
      { id: 'style', dense: true },
      { id: 'words', dense: false },
    ],
    packOf: Uint8Array.of(0, 0, 0, 0, 1),
    names: ['style:commas', 'style:length', 'style:bigram_a', 'style:bigram_b'],
  },
  targets: Float64Array.from(rows, (_, row) => row % 2),
  classCount: 2,
  weights: new Float64Array(ROWS).fill(1),
  authors: Int32Array.from(rows.keys()),
  seed: 1,
};
const scorers = { ranker: { importances: () => Float64Array.of(1, 3, 0, 3, 5) }, blind: {} };
const context = { learner: async (id) => ({ id, fit: () => scorers[id] }) };

async function kept(transform, options = {}, changes = {}) {
  const fitted = await transform.fit({ ...data, ...changes }, parseOptions(transform, options), context);
  const vector = vectorOf({ 0: 10, 1: 11, 2: 12, 3: 13, 4: 14 });
  transform.restore(fitted.state()).apply(vector);
  const columns = [...vector.columns.subarray(0, vector.end)];
  expect([...vector.values.subarray(0, vector.end)]).toEqual(columns.map((column) => column + 10));
  return columns;
}

describe('select-correlation', () => {
  it('keeps significant features of either sign, up to a count', async () => {
    expect(await kept(selectCorrelation)).toEqual([0, 1]);
    expect(await kept(selectCorrelation, { count: 1 })).toEqual([0]);
  });

  it('keeps the strongest feature when none is significant', async () => {
    const targets = data.targets.map((_, row) => Number(row % 7 === 0));
    expect(await kept(selectCorrelation, { p: 1e-9 }, { targets })).toHaveLength(1);
  });
});

describe('select-importance', () => {
  it('keeps a count or a share, and never a feature of no importance', async () => {
    expect(await kept(selectImportance, { learner: 'ranker', count: 2 })).toEqual([1, 4]);
    expect(await kept(selectImportance, { learner: 'ranker', share: 0.6 })).toEqual([1, 3, 4]);
    expect(await kept(selectImportance, { learner: 'ranker', share: 1 })).toEqual([0, 1, 3, 4]);
  });

  it('refuses a learner that ranks nothing', async () => {
    await expect(kept(selectImportance, { learner: 'blind' })).rejects.toThrow(/"blind".*tree or linear/);
  });
});

describe('select-documents', () => {
  it('keeps what the share of documents has, the bound included', async () => {
    expect(await kept(selectDocuments)).toEqual([0, 1, 2]);
    expect(await kept(selectDocuments, { share: 0.25 })).toEqual([0, 1, 2, 3]);
  });

  it('applies only to the named features or sparse pack', async () => {
    expect(await kept(selectDocuments, { features: '*:bigram_*' })).toEqual([0, 1, 2, 4]);
    expect(await kept(selectDocuments, { features: 'words:*' })).toEqual([0, 1, 2, 3]);
  });
});

describe('select-features', () => {
  it('keeps and drops dense features, and leaves sparse ones', async () => {
    expect(await kept(selectFeatures, { keep: ['style:commas', '*bigram*'], drop: '*_b' })).toEqual([
      0, 2, 4,
    ]);
    expect(await kept(selectFeatures)).toEqual([0, 1, 2, 3, 4]);
  });

  it('refuses a name that fits nothing', async () => {
    await expect(kept(selectFeatures, { drop: 'commas' })).rejects.toThrow(/"commas".*"style:commas"/);
  });
});
