import { z } from 'zod';
import type { ColumnLayout, FittedTransform, TrainingSet, Transform } from '../contracts/learning.js';
import type { SparseVector } from '../sparse.js';
import { measureUsage } from './usage.js';

const options = z.strictObject({
  contrast: z
    .number()
    .min(0)
    .default(0)
    .describe(
      "Also multiply by this power of the feature's t statistic against the label, with authors as the unit",
    ),
});

const DAMPED = Float64Array.from({ length: 256 }, (_, count) => (count === 0 ? 0 : 1 + Math.log(count)));

function damp(value: number): number {
  const count = value & 255;
  if (count === value) return DAMPED[count];
  return Math.abs(value) > 1 ? Math.sign(value) * (1 + Math.log(Math.abs(value))) : value;
}

// A feature that all authors use alike keeps a little weight, so that no vector is left empty.
const LEAST_CONTRAST = 0.01;

function fitFactors(data: TrainingSet, power: number): Float32Array {
  const { documents, contrasts } = measureUsage(data);
  const factors = new Float32Array(documents.length);
  for (let column = 0; column < factors.length; column++) {
    const rarity = 1 + Math.log((1 + data.matrix.rowCount) / (1 + documents[column]));
    factors[column] = rarity * Math.exp((power / 2) * Math.log(contrasts[column] + LEAST_CONTRAST));
  }
  return factors;
}

function weigher(factors: Float32Array, { packOf, packs }: ColumnLayout): FittedTransform {
  /** Weighs the entries of the pack that starts here, and returns where it ends. */
  function weighPack({ columns, values, end }: SparseVector, start: number): number {
    const pack = packOf[columns[start]];
    let entry = start;
    if (packs[pack].dense) {
      while (entry < end && packOf[columns[entry]] === pack) entry++;
      return entry;
    }
    let squares = 0;
    for (; entry < end && packOf[columns[entry]] === pack; entry++) {
      const value = damp(values[entry]) * factors[columns[entry]];
      values[entry] = value;
      squares += value * value;
    }
    const shrink = 1 / (Math.sqrt(squares) || 1);
    for (let at = start; at < entry; at++) values[at] *= shrink;
    return entry;
  }
  return {
    apply(vector) {
      for (let start = vector.start; start < vector.end; ) start = weighPack(vector, start);
    },
    state: () => factors,
  };
}

export const tfidf: Transform<z.infer<typeof options>> = {
  id: 'tfidf',
  description: "Damps sparse packs' counts, weighs them by rarity, and gives each pack a length of 1",
  options,
  fit: (data, { contrast }) => weigher(fitFactors(data, contrast), data.layout),
  restore: (state, _, layout) => weigher(state as Float32Array, layout),
};
