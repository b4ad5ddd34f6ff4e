import { z } from 'zod';
import type { State } from '../contracts/component.js';
import type { ColumnLayout, FittedTransform, Transform } from '../contracts/learning.js';
import { rowOf, type SparseVector } from '../sparse.js';

const options = z.strictObject({
  method: z
    .enum(['standard', 'range'])
    .default('standard')
    .describe('standard: mean 0 and deviation 1. range: from 0 to 1, which Winnow needs'),
  length: z
    .number()
    .positive()
    .optional()
    .describe(
      "Give each pack's standard scores this typical length, to weigh it against TF-IDF packs of length 1",
    ),
});

type Options = z.infer<typeof options>;

// An outlier, such as the length of a novel among letters, must not decide alone.
const MOST_DEVIATIONS = 4;

type Statistics = {
  count: number;
  means: Float64Array;
  /** Sums of squared deviations, by Welford's method. */
  squares: Float64Array;
  lows: Float64Array;
  highs: Float64Array;
};

function emptyStatistics(length: number): Statistics {
  const column = (): Float64Array => new Float64Array(length);
  return { count: 0, means: column(), squares: column(), lows: column(), highs: column() };
}

function scaler(
  statistics: Statistics,
  { method, length }: Options,
  layout: ColumnLayout,
): Required<FittedTransform> {
  const { means, squares, lows, highs } = statistics;
  const denseCount = means.length;
  const packSizes = new Int32Array(layout.packs.length);
  for (let column = 0; column < denseCount; column++) packSizes[layout.packOf[column]]++;
  const factors = means.map((_, column) =>
    length ? length / Math.sqrt(packSizes[layout.packOf[column]]) : 1,
  );

  function scaled(value: number, column: number): number {
    const range = highs[column] - lows[column];
    if (range === 0) return 0;
    if (method === 'range') return Math.max(0, Math.min(1, (value - lows[column]) / range));
    const deviations = (value - means[column]) / Math.sqrt(squares[column] / statistics.count);
    return factors[column] * Math.max(-MOST_DEVIATIONS, Math.min(MOST_DEVIATIONS, deviations));
  }

  return {
    observe({ columns, values, start, end }: SparseVector): void {
      const count = ++statistics.count;
      for (let entry = start; denseCount > 0 && entry < end; entry++) {
        const column = columns[entry];
        if (column >= denseCount) continue;
        const value = values[entry];
        const deviation = value - means[column];
        means[column] += deviation / count;
        squares[column] += deviation * (value - means[column]);
        if (count === 1 || value < lows[column]) lows[column] = value;
        if (count === 1 || value > highs[column]) highs[column] = value;
      }
    },
    apply({ columns, values, start, end }: SparseVector): void {
      for (let entry = start; denseCount > 0 && entry < end; entry++) {
        if (columns[entry] < denseCount) values[entry] = scaled(values[entry], columns[entry]);
      }
    },
    state: (): State => statistics,
  };
}

export const scale: Transform<Options> = {
  id: 'scale',
  description: "Puts dense packs' features on one scale; on a stream, by running statistics",
  options,
  fit({ matrix, layout }, chosen) {
    const fitted = scaler(emptyStatistics(layout.names.length), chosen, layout);
    for (let row = 0; row < matrix.rowCount; row++) fitted.observe(rowOf(matrix, row));
    return fitted;
  },
  start: (chosen, layout) => scaler(emptyStatistics(layout.names.length), chosen, layout),
  restore: (state, chosen, layout) => scaler(structuredClone(state) as Statistics, chosen, layout),
};
