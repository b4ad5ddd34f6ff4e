import { correlationP, type Interval, seededRandom } from '@stylome/core';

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
  const zeros = (): number[] => Array.from({ length: width }, () => 0);
  for (const item of items) add(units.getOrInsertComputed(item.author % MOST_UNITS, zeros), item);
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

const TAIL = 0.025;
export const Z = 1.96;
/** With this many authors, the widening below would be under 4%. */
const MANY_AUTHORS = 50;

/** The normal tail beyond z is about exp(−LINEAR z − SQUARE z²) / 2 (Lin 1989). */
const [LINEAR, SQUARE] = [0.717, 0.416];

/** Resamples of a few authors vary too little, so less of them is cut off: the expanded percentiles of Hesterberg (2015). */
export function tailFor(authors: number): number {
  if (authors >= MANY_AUTHORS) return TAIL;
  const freedom = Math.max(1, authors - 1);
  // Student's quantile by its series in 1 / freedom.
  const t = Z + (Z ** 3 + Z) / (4 * freedom) + (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / (96 * freedom ** 2);
  const z = t * Math.sqrt(authors / freedom);
  return Math.exp(-LINEAR * z - SQUARE * z * z) / 2;
}

/** The two-sided p when this share of the resamples lies beyond 0. It undoes `tailFor`, so it agrees with the interval. */
export function pFor(tailShare: number, authors: number): number {
  const plain = Math.min(1, 2 * tailShare);
  if (authors >= MANY_AUTHORS || plain === 1) return plain;
  const z = (Math.sqrt(LINEAR ** 2 - 4 * SQUARE * Math.log(plain)) - LINEAR) / (2 * SQUARE);
  // Student's t = z √(1 − 1/n), with n − 1 degrees of freedom, is that of this r among n + 1 pairs.
  return correlationP(z / Math.sqrt(z * z + authors), authors + 1);
}

/** The values without this share at each end. */
export function percentileInterval(values: readonly number[], tailShare = TAIL): Interval {
  const sorted = Float64Array.from(values).sort();
  const tail = Math.floor(tailShare * sorted.length);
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
  const intervals = names.map((name) => [
    name,
    percentileInterval(
      results.map((result) => result[name]),
      tailFor(units.length),
    ),
  ]);
  return Object.fromEntries(intervals) as Record<Name, Interval>;
}
