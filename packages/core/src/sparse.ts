import { pick } from './arrays.js';

/** Entries `start` to `end` of two parallel arrays. Columns are distinct and unsorted, and each pack's stand together. */
export interface SparseVector {
  readonly columns: Int32Array;
  readonly values: Float32Array;
  readonly start: number;
  /** A transform that drops entries moves the rest forward and lowers this. */
  end: number;
}

/** Compressed rows. Each row has its own bounds, so a subset of rows shares the entries. */
export interface SparseMatrix {
  readonly rowCount: number;
  readonly columnCount: number;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  readonly columns: Int32Array;
  readonly values: Float32Array;
}

export function rowOf(matrix: SparseMatrix, row: number): SparseVector {
  return { columns: matrix.columns, values: matrix.values, start: matrix.starts[row], end: matrix.ends[row] };
}

export function selectRows(matrix: SparseMatrix, rows: ArrayLike<number>): SparseMatrix {
  return {
    ...matrix,
    rowCount: rows.length,
    starts: pick(matrix.starts, rows),
    ends: pick(matrix.ends, rows),
  };
}

/** Builds a matrix from full rows. Zeros stay as entries, as in a dense pack's output. */
export function matrixFromRows(rows: readonly (readonly number[])[]): SparseMatrix {
  const columnCount = rows[0]?.length ?? 0;
  return {
    rowCount: rows.length,
    columnCount,
    starts: Int32Array.from(rows, (_, row) => row * columnCount),
    ends: Int32Array.from(rows, (_, row) => (row + 1) * columnCount),
    columns: Int32Array.from({ length: rows.length * columnCount }, (_, entry) => entry % columnCount),
    values: Float32Array.from(rows.flat()),
  };
}

/** Builds a vector from `{ column: value }`. */
export function vectorOf(entries: Readonly<Record<number, number>>): SparseVector {
  const columns = Int32Array.from(Object.keys(entries), Number);
  return { columns, values: Float32Array.from(Object.values(entries)), start: 0, end: columns.length };
}

/** For each column, the number of rows in which it is not 0. */
export function documentCounts({
  rowCount,
  columnCount,
  starts,
  ends,
  columns,
  values,
}: SparseMatrix): Int32Array {
  const counts = new Int32Array(columnCount);
  for (let row = 0; row < rowCount; row++)
    for (let at = starts[row], end = ends[row]; at < end; at++) if (values[at] !== 0) counts[columns[at]]++;
  return counts;
}
