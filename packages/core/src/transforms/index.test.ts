import { expect, test } from 'vitest';
import { matrixFromRows, parseOptions, rowWeights, vectorOf } from '../index.js';
import plugin from './index.js';

const near = (values) => values.map((value) => expect.closeTo(value, 5));

/** Fits on the matrix, and gives a function that applies the saved and restored transform. */
async function fitted(id, matrix, layout, given = {}) {
  const transform = plugin.transforms.find((one) => one.id === id);
  const options = parseOptions(transform, given);
  const rows = Array.from({ length: matrix.rowCount }, (_, row) => row);
  const data = {
    matrix,
    layout,
    classCount: 2,
    targets: Float64Array.from(rows, (row) => row % 2),
    weights: Float64Array.from(rows, () => 1),
    authors: Int32Array.from(rows),
  };
  const restored = transform.restore((await transform.fit(data, options)).state(), options, layout);
  return (entries) => {
    const vector = vectorOf(entries);
    restored.apply(vector);
    return [...vector.values];
  };
}

test('scale standardises or ranges dense columns, clips outliers, and leaves sparse ones', async () => {
  const matrix = matrixFromRows([
    [1, 7, 9],
    [5, 7, 3],
  ]);
  const layout = {
    packs: [{ dense: true }, { dense: false }],
    packOf: Uint8Array.of(0, 0, 1),
    names: ['a', 'constant'],
  };
  const standard = await fitted('scale', matrix, layout);
  expect([standard([6, 8, 9]), standard([1e6])]).toEqual([[1.5, 0, 9], [4]]);
  const range = await fitted('scale', matrix, layout, { method: 'range' });
  expect([range([2, 8, 9]), range([-3]), range([50])]).toEqual([[0.25, 0, 9], [0], [1]]);
});

test('tfidf is (1 + ln count) × (1 + ln((1 + rows) / (1 + rows with it))), at a length of 1 for each pack', async () => {
  // Only the first of three rows has the last two columns.
  const matrix = {
    ...matrixFromRows([
      [1, 1, 1],
      [1, 0, 0],
      [1, 0, 0],
    ]),
    ends: Int32Array.of(3, 4, 7),
  };
  const layout = { packs: [{ dense: false }, { dense: false }], packOf: Uint8Array.of(0, 0, 1), names: [] };
  const [common, rare] = [1 + Math.log(300), (1 + Math.log(2)) ** 2];
  const length = Math.hypot(common, rare);
  expect((await fitted('tfidf', matrix, layout))([300, 2, 5])).toEqual(
    near([common / length, rare / length, 1]),
  );
});

test('weights even out classes, and then the authors in each', () => {
  const rows = { targets: Float64Array.of(0, 0, 0, 1), authors: Int32Array.of(0, 0, 1, 2), classCount: 2 };
  expect([...rowWeights('documents', rows)]).toEqual([1, 1, 1, 1]);
  expect([...rowWeights('classes', rows)]).toEqual(near([2 / 3, 2 / 3, 2 / 3, 2]));
  expect([...rowWeights('authors', rows)]).toEqual(near([0.5, 0.5, 1, 2]));
});
