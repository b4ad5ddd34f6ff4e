import { type SparseMatrix, sum } from '@stylome/core';

export interface SimpleRegression {
  readonly column: number;
  readonly intercept: number;
  readonly slope: number;
}

/** Weighted sums over some rows. */
class Moments {
  weight = 0;
  x = 0;
  xx = 0;
  y = 0;
  xy = 0;

  add(weight: number, x: number, y: number): void {
    this.weight += weight;
    this.x += weight * x;
    this.xx += weight * x * x;
    this.y += weight * y;
    this.xy += weight * x * y;
  }

  /** 0 if it is as small as rounding. */
  get variance(): number {
    const variation = this.xx - (this.x * this.x) / this.weight;
    return variation > 1e-12 * this.xx ? variation / this.weight : 0;
  }
}

/**
 * Least squares on each of the chosen columns alone, without the rows whose value is more than `reach`
 * standard deviations from the column's mean. A column in which only outliers differ keeps them.
 */
export function simpleRegressions(
  matrix: SparseMatrix,
  chosen: readonly number[],
  goals: Float64Array,
  weights: Float64Array,
  reach: number,
): SimpleRegression[] {
  const { starts, ends, columns, values } = matrix;
  const places = new Int32Array(matrix.columnCount).fill(-1);
  for (const [place, column] of chosen.entries()) places[column] = place;
  function eachEntry(visit: (place: number, row: number, value: number) => void): void {
    for (let row = 0; row < matrix.rowCount; row++)
      for (let at = starts[row]; at < ends[row]; at++)
        if (places[columns[at]] >= 0) visit(places[columns[at]], row, values[at]);
  }

  const all = chosen.map(() => new Moments());
  eachEntry((place, row, value) => all[place].add(weights[row], value, goals[row]));
  // The rows with no entry are zeros, which count as one point: their weight at their mean goal.
  const totalWeight = sum(weights);
  const totalGoal = sum(goals.map((goal, row) => goal * weights[row]));
  const zeros = all.map(({ weight, y }) => [
    totalWeight - weight,
    (totalGoal - y) / (totalWeight - weight || 1),
  ]);
  for (const [place, [weight, goal]] of zeros.entries()) all[place].add(weight, 0, goal);

  const limits = all.map(({ variance }) => reach * Math.sqrt(variance));
  const usual = chosen.map(() => new Moments());
  function addIfUsual(place: number, weight: number, value: number, goal: number): void {
    if (Math.abs(value - all[place].x / totalWeight) <= limits[place]) usual[place].add(weight, value, goal);
  }
  eachEntry((place, row, value) => addIfUsual(place, weights[row], value, goals[row]));
  for (const [place, [weight, goal]] of zeros.entries()) addIfUsual(place, weight, 0, goal);

  return chosen.map((column, place) => {
    const { weight, x, y, xy, variance } = usual[place].variance > 0 ? usual[place] : all[place];
    const slope = variance > 0 ? (xy - (x * y) / weight) / (weight * variance) : 0;
    return { column, intercept: (y - slope * x) / weight, slope };
  });
}
