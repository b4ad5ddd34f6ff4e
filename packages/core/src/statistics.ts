import { sum } from './arrays.js';
import type { TrainingSet } from './contracts/learning.js';
import type { SparseMatrix } from './sparse.js';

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
  const keyOf = (row: number): number =>
    classCount === 0 ? authors[row] : authors[row] * classCount + targets[row];
  return [...Map.groupBy(authors.keys(), keyOf).values()];
}

function addRow(
  matrix: SparseMatrix,
  row: number,
  factor: number,
  totals: Float64Array,
  stride: number,
): void {
  const { columns, values } = matrix;
  for (let at = matrix.starts[row], end = matrix.ends[row]; at < end; at++)
    totals[stride * columns[at]] += factor * values[at];
}

/** A column has three moments: the current author's mean, and the sums of the means and of their squares. */
function settleRow({ starts, ends, columns }: SparseMatrix, row: number, moments: Float64Array): void {
  for (let at = starts[row], end = ends[row]; at < end; at++) {
    const cell = 3 * columns[at];
    const mean = moments[cell];
    moments[cell] = 0;
    moments[cell + 1] += mean;
    moments[cell + 2] += mean * mean;
  }
}

/** Pearson's r over authors' means, because one writer's documents are not independent. */
export function correlator(data: Labelled): Correlator {
  const { matrix } = data;
  const { columnCount } = matrix;
  const units = unitsOf(data);
  const count = units.length;
  const moments = new Float64Array(3 * columnCount);
  for (const rows of units) {
    for (const row of rows) addRow(matrix, row, 1 / rows.length, moments, 3);
    for (const row of rows) settleRow(matrix, row, moments);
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
      for (const [unit, rows] of units.entries())
        if (goals[unit] !== 0)
          for (const row of rows) addRow(matrix, row, goals[unit] / rows.length, products, 1);
      return products.map((product, column) => {
        const r =
          (product - (moments[3 * column + 1] * total) / count) /
          spread /
          spreadOf(moments[3 * column + 1], moments[3 * column + 2]);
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
