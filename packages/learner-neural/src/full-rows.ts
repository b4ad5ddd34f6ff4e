import { ColumnSubset, rowOf, type SparseMatrix } from '@stylome/core';

const MAX_CELLS = 2 ** 26;

/** The columns that have entries, and the matrix as full rows of them, one after another. */
export function fullRows(
  matrix: SparseMatrix,
  learner: string,
): { columns: Int32Array; cells: Float32Array } {
  const subset = ColumnSubset.usedBy(matrix, MAX_CELLS, learner);
  const width = subset.columns.length;
  const cells = new Float32Array(matrix.rowCount * width);
  for (let row = 0; row < matrix.rowCount; row++)
    subset.read(rowOf(matrix, row), cells.subarray(row * width, (row + 1) * width));
  return { columns: subset.columns, cells };
}
