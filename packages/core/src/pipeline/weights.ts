import { maxOf, sum } from '../arrays.js';
import type { PipelineSpec } from '../contracts/pipeline.js';

/** A weight for each row, with a mean of 1. With no classes, only authors are evened out. */
export function rowWeights(
  weighting: PipelineSpec['weighting'],
  { targets, authors, classCount }: { targets: Float64Array; authors: Int32Array; classCount: number },
): Float64Array {
  const weights = new Float64Array(targets.length).fill(1);
  if (weighting === 'authors') {
    const sizes = new Int32Array(maxOf(authors) + 1);
    for (const author of authors) sizes[author]++;
    for (let row = 0; row < authors.length; row++) weights[row] = 1 / sizes[authors[row]];
  }
  if (weighting !== 'documents' && classCount > 0) {
    const totals = new Float64Array(classCount);
    for (let row = 0; row < targets.length; row++) totals[targets[row]] += weights[row];
    for (let row = 0; row < targets.length; row++) weights[row] /= totals[targets[row]];
  }
  const mean = sum(weights) / weights.length;
  return weights.map((weight) => weight / mean);
}
