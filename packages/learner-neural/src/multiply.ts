/** `multiply` works on blocks of this many rows of `left` and of `right`. */
export const LEFT_BLOCK = 4;
export const RIGHT_BLOCK = 2;

export function roundUp(count: number, block: number): number {
  return Math.ceil(count / block) * block;
}

/**
 * Sets `product[i][j]` to row i of `left` times row j of `right`; rows have `length` numbers.
 * Eight sums at a time stay in registers, so that six reads serve eight multiplications.
 */
export function multiply(
  left: Float64Array,
  right: Float64Array,
  length: number,
  product: Float64Array,
): void {
  const width = (right.length / length) | 0;
  const height = (left.length / length) | 0;
  for (let i = 0; i < height; i += LEFT_BLOCK) {
    for (let j = 0; j < width; j += RIGHT_BLOCK) {
      let a0 = 0;
      let a1 = 0;
      let b0 = 0;
      let b1 = 0;
      let c0 = 0;
      let c1 = 0;
      let d0 = 0;
      let d1 = 0;
      const gap = (j - i) * length;
      for (let at = i * length, end = at + length; at < end; at = (at + 1) | 0) {
        const first = right[(at + gap) | 0];
        const second = right[(at + gap + length) | 0];
        const a = left[at];
        a0 += a * first;
        a1 += a * second;
        const b = left[(at + length) | 0];
        b0 += b * first;
        b1 += b * second;
        const c = left[(at + (length << 1)) | 0];
        c0 += c * first;
        c1 += c * second;
        const d = left[(at + (length << 1) + length) | 0];
        d0 += d * first;
        d1 += d * second;
      }
      const cell = i * width + j;
      product[cell] = a0;
      product[cell + 1] = a1;
      product[cell + width] = b0;
      product[cell + width + 1] = b1;
      product[cell + 2 * width] = c0;
      product[cell + 2 * width + 1] = c1;
      product[cell + 3 * width] = d0;
      product[cell + 3 * width + 1] = d1;
    }
  }
}
