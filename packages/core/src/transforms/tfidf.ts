import { z } from 'zod';
import type { ColumnLayout, FittedTransform, TrainingSet, Transform } from '../contracts/learning.js';
import { orderByAuthor } from '../pipeline/examples.js';

const options = z.strictObject({
  contrast: z
    .number()
    .min(0)
    .default(0)
    .describe(
      "Multiply by this power of the log ratio between the classes' shares of authors who use the feature",
    ),
});

const DAMPED = Float64Array.from({ length: 256 }, (_, count) => (count === 0 ? 0 : 1 + Math.log(count)));

function damp(value: number): number {
  const count = value & 255;
  if (count === value) return DAMPED[count];
  return Math.abs(value) > 1 ? Math.sign(value) * (1 + Math.log(Math.abs(value))) : value;
}

function fitFactors({ matrix, targets, classCount, authors }: TrainingSet, contrast: number): Float32Array {
  const { starts, ends, columns, columnCount, rowCount } = matrix;
  const stride = 2 + classCount;
  const usage = new Int32Array(stride * columnCount);
  const classAuthors = new Float64Array(classCount);
  let author = 0;
  let previous = -1;
  for (const row of orderByAuthor(authors)) {
    const slot = 2 + targets[row];
    if (authors[row] !== previous) {
      author++;
      classAuthors[targets[row]]++;
    }
    previous = authors[row];
    for (let entry = starts[row]; entry < ends[row]; entry++) {
      const at = stride * columns[entry];
      usage[at]++;
      if (classCount > 0) usage[at + slot] += (usage[at + 1] - author) >>> 31;
      usage[at + 1] = author;
    }
  }
  const factors = new Float32Array(columnCount);
  for (let column = 0; column < columnCount; column++) {
    factors[column] = 1 + Math.log((1 + rowCount) / (1 + usage[stride * column]));
    if (contrast === 0 || classCount === 0) continue;
    const shares = classAuthors.map((total, label) => (usage[stride * column + 2 + label] + 1) / (total + 2));
    factors[column] *= Math.log(Math.max(...shares) / Math.min(...shares)) ** contrast;
  }
  return factors;
}

function weigher(factors: Float32Array, { packOf, packs, names }: ColumnLayout): FittedTransform {
  const lengths = new Float64Array(packs.length);
  const denseCount = names.length;
  return {
    apply({ columns, values, start, end }) {
      lengths.fill(0);
      for (let entry = start; entry < end; entry++) {
        const column = columns[entry];
        if (column < denseCount) continue;
        const value = damp(values[entry]) * factors[column];
        values[entry] = value;
        lengths[packOf[column]] += value * value;
      }
      for (let pack = 0; pack < lengths.length; pack++) lengths[pack] = 1 / (Math.sqrt(lengths[pack]) || 1);
      for (let entry = start; entry < end; entry++) values[entry] *= lengths[packOf[columns[entry]]];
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
