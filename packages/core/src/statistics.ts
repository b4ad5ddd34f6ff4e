import { range, sum } from './arrays.js';
import type { TrainingSet } from './contracts/learning.js';

/** ln B(a, ½), by Stirling's series once `a` has been raised to where that is exact. */
function logBetaHalf(a: number): number {
  if (a < 30) return logBetaHalf(a + 1) + Math.log1p(0.5 / a);
  return Math.log(Math.PI / a) / 2 + 1 / (8 * a) - 1 / (192 * a ** 3) + 1 / (640 * a ** 5);
}

/** The continued fraction of the incomplete beta function (DLMF 8.17.22), by Lentz's method. */
function betaFraction(x: number, a: number, b: number): number {
  let [value, ratio, inverse] = [1, 1, 0];
  for (let index = 1, change = 0; Math.abs(change - 1) > 1e-14 && index < 10_000; index++) {
    const m = index >> 1;
    const term = (x * (index % 2 ? -(a + m) * (a + b + m) : m * (b - m))) / ((a + index - 1) * (a + index));
    inverse = 1 / (1 + term * inverse);
    ratio = 1 + term / ratio;
    change = ratio * inverse;
    value *= change;
  }
  return 1 / (a * value);
}

/** The two-sided p of Pearson's r among `count` pairs. The tail is computed itself, never as 1 − cdf. */
export function correlationP(r: number, count: number): number {
  if (count < 3) return 1;
  const a = count / 2 - 1;
  const explained = Math.min(1, r * r);
  const front = Math.abs(r) * Math.exp(a * Math.log1p(-explained) - logBetaHalf(a));
  return explained > 1.5 / (a + 2.5)
    ? front * betaFraction(1 - explained, a, 0.5)
    : 1 - front * betaFraction(explained, 0.5, a);
}

export interface Correlator {
  /** How many pairs each r rests on. */
  readonly count: number;
  /** Each column's r with being in this class or, with no class, with the number. A constant's is 0. */
  against(label?: number): Float64Array;
}

type Labelled = Pick<TrainingSet, 'matrix' | 'targets' | 'classCount' | 'authors'>;

/** Each author's rows. An author with documents in several classes counts once in each. */
function unitsOf({ targets, classCount, authors }: Labelled): number[][] {
  const units = new Map<number, number[]>();
  for (const row of range(authors.length)) {
    const key = classCount === 0 ? authors[row] : authors[row] * classCount + targets[row];
    if (!units.get(key)?.push(row)) units.set(key, [row]);
  }
  return [...units.values()];
}

/** Pearson's r over authors' means, because one writer's documents are not independent. */
export function correlator(data: Labelled): Correlator {
  const { starts, ends, columns, values, columnCount } = data.matrix;
  const units = unitsOf(data);
  const count = units.length;
  function add(rows: readonly number[], factor: number, totals: Float64Array): void {
    const share = factor / rows.length;
    for (const row of rows)
      for (let at = starts[row], end = ends[row]; at < end; at++) totals[columns[at]] += share * values[at];
  }

  const sums = new Float64Array(columnCount);
  const squares = new Float64Array(columnCount);
  const means = new Float64Array(columnCount);
  for (const rows of units) {
    add(rows, 1, means);
    for (const row of rows) {
      for (let at = starts[row], end = ends[row]; at < end; at++) {
        const column = columns[at];
        sums[column] += means[column];
        squares[column] += means[column] * means[column];
        means[column] = 0;
      }
    }
  }
  // Variation as small as single precision's rounding is none.
  const spreadOf = (total: number, squared: number): number => {
    const variation = squared - (total * total) / count;
    return variation > 1e-12 * squared ? Math.sqrt(variation) : Infinity;
  };

  return {
    count,
    against(label) {
      const goals = units.map((rows) =>
        label === undefined
          ? sum(rows.map((row) => data.targets[row] - data.targets[0])) / rows.length
          : Number(data.targets[rows[0]] === label),
      );
      const total = sum(goals);
      const spread = spreadOf(total, sum(goals.map((goal) => goal * goal)));
      const products = new Float64Array(columnCount);
      for (const [unit, rows] of units.entries()) if (goals[unit] !== 0) add(rows, goals[unit], products);
      return products.map((product, column) => {
        const r =
          (product - (sums[column] * total) / count) / spread / spreadOf(sums[column], squares[column]);
        return Math.max(-1, Math.min(1, r)) || 0;
      });
    },
  };
}

/** The smallest |r| among `count` pairs whose p is below `level`; 1 if there is none. */
export function criticalR(level: number, count: number): number {
  let [low, high] = [0, 1];
  for (let step = 0; step < 50; step++) {
    const middle = (low + high) / 2;
    if (correlationP(middle, count) < level) high = middle;
    else low = middle;
  }
  return high;
}
