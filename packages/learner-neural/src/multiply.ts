import type { SparseMatrix } from '@stylome/core';

/** `multiply` keeps this many sums in registers, so that each entry's read serves them all. */
export const BLOCK = 9;

/** Sets `product` to `left` times `right`. Both have rows of `width` numbers, a multiple of `BLOCK`. */
export function multiply(
  left: SparseMatrix,
  right: Float64Array,
  width: number,
  product: Float64Array,
): void {
  const { rowCount, starts, ends, columns, values } = left;
  for (let row = 0; row < rowCount; row++) {
    for (let first = 0; first < width; first += BLOCK) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      let e = 0;
      let f = 0;
      let g = 0;
      let h = 0;
      let i = 0;
      for (let at = starts[row], end = ends[row]; at < end; at++) {
        const value = values[at];
        const cell = (Math.imul(columns[at], width) + first) | 0;
        a += value * right[cell];
        b += value * right[(cell + 1) | 0];
        c += value * right[(cell + 2) | 0];
        d += value * right[(cell + 3) | 0];
        e += value * right[(cell + 4) | 0];
        f += value * right[(cell + 5) | 0];
        g += value * right[(cell + 6) | 0];
        h += value * right[(cell + 7) | 0];
        i += value * right[(cell + 8) | 0];
      }
      const cell = row * width + first;
      product[cell] = a;
      product[cell + 1] = b;
      product[cell + 2] = c;
      product[cell + 3] = d;
      product[cell + 4] = e;
      product[cell + 5] = f;
      product[cell + 6] = g;
      product[cell + 7] = h;
      product[cell + 8] = i;
    }
  }
}
