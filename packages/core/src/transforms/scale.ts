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

  // Each value becomes (value − shift) × slope, kept within two limits.
  const [shifts, floors] =
    method === 'range'
      ? [lows, factors.map(() => 0)]
      : [means, factors.map((factor) => -MOST_DEVIATIONS * factor)];
  const ceilings = factors.map((factor) => (method === 'range' ? 1 : MOST_DEVIATIONS * factor));
  const slopes = new Float64Array(denseCount);
  let slopesCount = -1;

  function refreshSlopes(): void {
    slopesCount = statistics.count;
    for (let column = 0; column < denseCount; column++) {
      const range = highs[column] - lows[column];
      slopes[column] =
        range === 0
          ? 0
          : method === 'range'
            ? 1 / range
            : factors[column] / Math.sqrt(squares[column] / slopesCount);
    }
  }

  return {
    observe({ columns, values, start, end }: SparseVector): void {
      const count = ++statistics.count;
      const share = 1 / count;
      for (let entry = start, left = denseCount; left > 0 && entry < end; entry++) {
        const column = columns[entry];
        if (column >= denseCount) continue;
        left--;
        const value = values[entry];
        const deviation = value - means[column];
        means[column] += deviation * share;
        squares[column] += deviation * (value - means[column]);
        if (count === 1 || value < lows[column]) lows[column] = value;
        if (count === 1 || value > highs[column]) highs[column] = value;
      }
    },
    apply({ columns, values, start, end }: SparseVector): void {
      if (slopesCount !== statistics.count) refreshSlopes();
      for (let entry = start, left = denseCount; left > 0 && entry < end; entry++) {
        const column = columns[entry];
        if (column >= denseCount) continue;
        left--;
        const value = (values[entry] - shifts[column]) * slopes[column];
        values[entry] =
          value < floors[column] ? floors[column] : value > ceilings[column] ? ceilings[column] : value;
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
