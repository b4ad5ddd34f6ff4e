import type { Outputs, TrainingSet } from '@stylome/core';
import type { Sample } from './splitter.js';

/** Numbers to fit, as a sample with one slot. */
export function numericSample(targets: Float64Array, weights: Float64Array): Sample {
  return { slotCount: 1, slots: new Int32Array(targets.length), targets, weights };
}

/** A slot for each margin: two classes are the numbers 0 and 1. */
export function classSample({ targets }: TrainingSet, { classes }: Outputs, weights: Float64Array): Sample {
  const places = targets.map((target) => classes.indexOf(target));
  if (classes.length === 2) return numericSample(places, weights);
  return { slotCount: classes.length, slots: Int32Array.from(places), targets: places.fill(1), weights };
}

/** The slot with the largest sum, in totals that begin with the weight. */
export function heaviestSlot(totals: Float64Array): number {
  let best = 1;
  for (let at = 2; at < totals.length; at++) if (totals[at] > totals[best]) best = at;
  return best - 1;
}
