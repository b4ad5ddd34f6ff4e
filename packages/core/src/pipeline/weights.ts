import { sum } from '../arrays.js';
import type { PipelineSpec } from '../contracts/pipeline.js';

function countBy(keys: ArrayLike<number> & Iterable<number>): Map<number, number> {
  const counts = new Map<number, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** A weight for each row, with a mean of 1. With no classes, only authors are evened out. */
export function rowWeights(
  weighting: PipelineSpec['weighting'],
  { targets, authors, classCount }: { targets: Float64Array; authors: Int32Array; classCount: number },
): Float64Array {
  const weights = new Float64Array(targets.length).fill(1);
  if (weighting === 'authors') {
    const sizes = countBy(authors);
    for (const [row, author] of authors.entries()) weights[row] = 1 / (sizes.get(author) as number);
  }
  if (weighting !== 'documents' && classCount > 0) {
    const totals = new Float64Array(classCount);
    for (const [row, target] of targets.entries()) totals[target] += weights[row];
    for (const [row, target] of targets.entries()) weights[row] /= totals[target];
  }
  const mean = sum(weights) / weights.length;
  return weights.map((weight) => weight / mean);
}
