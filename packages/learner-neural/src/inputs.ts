import type { SparseMatrix } from '@stylome/core';

/**
 * Standardised rows. Most counts are 0, and stay at their column's lowest value however it is scaled.
 * So a row is that floor plus a sparse rise above it, and only the rises are multiplied.
 * A column's number is its input. The matrix's last row is the floor, with a last input of 1 for the bias.
 */
export interface Inputs {
  readonly matrix: SparseMatrix;
  readonly centres: Float32Array;
  readonly factors: Float32Array;
}

/** For each column: what standardises it, and its lowest value. */
function measure(
  cells: Float32Array,
  rowCount: number,
): Record<'centres' | 'factors' | 'lows', Float32Array> {
  const lows = cells.slice(0, cells.length / rowCount);
  const width = lows.length;
  const sums = new Float64Array(width);
  const squares = new Float64Array(width);
  for (let first = 0; first < cells.length; first += width) {
    for (let input = 0; input < width; input++) {
      const offset = cells[first + input] - cells[input];
      sums[input] += offset;
      squares[input] += offset * offset;
      if (cells[first + input] < lows[input]) lows[input] = cells[first + input];
    }
  }
  const centres = Float32Array.from(sums, (sum, input) => cells[input] + sum / rowCount);
  // A column that never varied has learned nothing, and its factor is 0.
  const factors = Float32Array.from(sums, (sum, input) => {
    const spread = Math.sqrt(squares[input] / rowCount - (sum / rowCount) ** 2);
    return spread > 1e-30 ? 1 / spread : 0;
  });
  return { centres, factors, lows };
}

export function standardise(cells: Float32Array, rowCount: number): Inputs {
  const { centres, factors, lows } = measure(cells, rowCount);
  const width = lows.length;
  const bounds = new Int32Array(rowCount + 2);
  const columns = new Int32Array(cells.length + width + 1);
  const values = new Float32Array(columns.length);
  let end = 0;
  for (let row = 0; row < rowCount; row++) {
    for (let input = 0; input < width; input++) {
      const rise = (cells[row * width + input] - lows[input]) * factors[input];
      columns[end] = input;
      values[end] = rise;
      end += Number(rise > 0);
    }
    bounds[row + 1] = end;
  }
  for (let input = 0; input <= width; input++) {
    columns[end] = input;
    values[end++] = input < width ? (lows[input] - centres[input]) * factors[input] : 1;
  }
  bounds[rowCount + 1] = end;
  const [starts, ends] = [bounds.subarray(0, -1), bounds.subarray(1)];
  const matrix = { rowCount: rowCount + 1, columnCount: width + 1, starts, ends, columns, values };
  return { matrix, centres, factors };
}
