import { type Interval, seededRandom } from '@stylome/core';

const RESAMPLES = 1000;
/** Past this many authors, several share a unit. They stay whole, so the interval is still sound. */
export const MOST_UNITS = 4096;

/** Numbers that add up over documents, summed for each author. */
export type Units = readonly (readonly number[])[];

export function sumUnits(units: Units): number[] {
  return units[0].map((_, place) => units.reduce((total, unit) => total + unit[place], 0));
}

/** Sums each item's numbers into its author's unit. */
export function unitsByAuthor<Item extends { readonly author: number }>(
  items: readonly Item[],
  width: number,
  add: (unit: number[], item: Item) => void,
): number[][] {
  const units = new Map<number, number[]>();
  for (const item of items) {
    const key = item.author % MOST_UNITS;
    if (!units.has(key))
      units.set(
        key,
        Array.from({ length: width }, () => 0),
      );
    add(units.get(key) as number[], item);
  }
  return [...units.values()];
}

/** The totals of resampled authors, drawn with replacement. */
export function resampleTotals(units: Units, seed: number, resamples = RESAMPLES): number[][] {
  const random = seededRandom(seed);
  const width = units[0].length;
  const flat = Float64Array.from(units.flat());
  return Array.from({ length: resamples }, () => {
    const totals = new Float64Array(width);
    for (let draw = 0; draw < units.length; draw++) {
      const start = width * Math.floor(random() * units.length);
      for (let place = 0; place < width; place++) totals[place] += flat[start + place];
    }
    return [...totals];
  });
}

/** The middle 95% of the values. */
export function percentileInterval(values: readonly number[]): Interval {
  const sorted = Float64Array.from(values).sort();
  const tail = Math.floor(0.025 * sorted.length);
  return [sorted[tail], sorted[sorted.length - 1 - tail]];
}

/** A 95% interval for each figure that `measure` computes from totals. */
export function bootstrap<Name extends string>(
  units: Units,
  measure: (totals: readonly number[]) => Record<Name, number>,
  seed: number,
): Record<Name, Interval> {
  const results = resampleTotals(units, seed).map(measure);
  const names = Object.keys(results[0]) as Name[];
  const intervals = names.map((name) => [name, percentileInterval(results.map((result) => result[name]))]);
  return Object.fromEntries(intervals) as Record<Name, Interval>;
}
