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

function damp(value: number): number {
  return Math.abs(value) > 1 ? Math.sign(value) * (1 + Math.log(Math.abs(value))) : value;
}

const DAMPED = Float64Array.from({ length: 256 }, (_, count) => damp(count));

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

/** Where the entries of the pack that has entry `start` end. */
function endOfPack({ columns, end }: SparseVector, start: number, packOf: Uint8Array): number {
  const pack = packOf[columns[start]];
  let inside = start;
  let beyond = end;
  while (beyond - inside > 1) {
    const middle = (inside + beyond) >>> 1;
    if (packOf[columns[middle]] === pack) inside = middle;
    else beyond = middle;
  }
  return beyond;
}

function weigh({ columns, values }: SparseVector, start: number, end: number, factors: Float32Array): void {
  const damped = DAMPED;
  let squares = 0;
  for (let entry = start; entry < end; entry++) {
    const count = values[entry];
    const value = ((count & 255) === count ? damped[count & 255] : damp(count)) * factors[columns[entry]];
    values[entry] = value;
    squares += value * value;
  }
  const shrink = 1 / (Math.sqrt(squares) || 1);
  for (let entry = start; entry < end; entry++) values[entry] *= shrink;
}

function weigher(factors: Float32Array, { packOf, packs }: ColumnLayout): FittedTransform {
  return {
    apply(vector) {
      for (let start = vector.start; start < vector.end;) {
        const end = endOfPack(vector, start, packOf);
        if (!packs[packOf[vector.columns[start]]].dense) weigh(vector, start, end, factors);
        start = end;
      }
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
