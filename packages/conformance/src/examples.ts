import { rowOf, type SparseVector, seededRandom, type TrainingSet } from '@stylome/core';

const ROWS = 120;
const DENSE = 4;
const COLUMNS = 16;

export interface Problem {
  /** The targets, which the rows take in turn. */
  readonly targets?: readonly number[];
  /** 0 for a numeric target. */
  readonly classCount?: number;
  readonly seed?: number;
  /** Rewrites each value. */
  readonly value?: (value: number) => number;
}

/**
 * An easy problem, with a dense pack and a sparse one. A target (from 0 to 2) raises its own dense column
 * and its own sparse ones. The last dense column is constant.
 */
export function trainingSet({
  targets = [0, 1],
  classCount = 2,
  seed = 1,
  value = (one) => one,
}: Problem = {}): TrainingSet {
  const random = seededRandom(seed);
  const columns: number[] = [];
  const values: number[] = [];
  const bounds = [0];
  const rowTargets = Float64Array.from({ length: ROWS }, (_, row) => targets[row % targets.length]);
  for (const target of rowTargets) {
    for (let column = 0; column < COLUMNS; column++) {
      const isOwn = column % DENSE === Math.round(target);
      if (column >= DENSE && random() > (isOwn ? 0.9 : 0.1)) continue;
      columns.push(column);
      values.push(value(column >= DENSE - 1 ? 1 : (isOwn ? 0.8 : 0) + 0.2 * random()));
    }
    bounds.push(columns.length);
  }
  return {
    matrix: {
      rowCount: ROWS,
      columnCount: COLUMNS,
      starts: Int32Array.from(bounds.slice(0, -1)),
      ends: Int32Array.from(bounds.slice(1)),
      columns: Int32Array.from(columns),
      values: Float32Array.from(values),
    },
    layout: {
      packs: [
        { id: 'dense', dense: true },
        { id: 'sparse', dense: false },
      ],
      packOf: Uint8Array.from({ length: COLUMNS }, (_, column) => (column < DENSE ? 0 : 1)),
      names: Array.from({ length: DENSE }, (_, column) => `dense:${column}`),
    },
    targets: rowTargets,
    classCount,
    weights: new Float64Array(ROWS).fill(1),
    authors: Int32Array.from({ length: ROWS }, (_, row) => row % 30),
    seed: 7,
  };
}

export function vectorsOf({ matrix }: TrainingSet): SparseVector[] {
  return Array.from({ length: matrix.rowCount }, (_, row) => rowOf(matrix, row));
}

/** New rows of the same problem, in arrays of their own. */
export function heldOut(problem: Problem = {}): SparseVector[] {
  return vectorsOf(trainingSet({ ...problem, seed: 2 }));
}

export function emptyVector(): SparseVector {
  return { columns: new Int32Array(0), values: new Float32Array(0), start: 0, end: 0 };
}

/** The vector, and then this many columns that no training set has, `step` apart. */
export function withUnseen(
  { columns, values, start, end }: SparseVector,
  count: number,
  step = 1,
): SparseVector {
  const unseen = Array.from({ length: count }, (_, index) => COLUMNS + index * step);
  return {
    columns: Int32Array.from([...columns.subarray(start, end), ...unseen]),
    values: Float32Array.from([...values.subarray(start, end), ...unseen.map(() => 1)]),
    start: 0,
    end: end - start + count,
  };
}

/** The same rows, with this many more sparse columns that none of them has. */
export function widened(data: TrainingSet, count: number): TrainingSet {
  const packOf = new Uint8Array(COLUMNS + count).fill(1, DENSE);
  return {
    ...data,
    matrix: { ...data.matrix, columnCount: packOf.length },
    layout: { ...data.layout, packOf },
  };
}

/** Overwrites the arrays, as the next fit does. */
export function spoil({ matrix, targets, weights }: TrainingSet): void {
  for (const array of [matrix.columns, matrix.values, targets, weights]) array.fill(0);
}
