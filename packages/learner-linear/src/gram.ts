/** A panel holds this many rows, column by column: few enough to stay in the processor's cache. */
export const PANEL_ROWS = 128;
export const TILE = 3;

/** Multiplies three columns by three others. Nine sums from six reads is the most that stays in registers. */
function addTile(panel: Float64Array, top: number, left: number, gram: Float64Array, width: number): void {
  let [ad, ae, af, bd, be, bf, cd, ce, cf] = [0, 0, 0, 0, 0, 0, 0, 0, 0];
  const gap = ((left - top) * PANEL_ROWS) | 0;
  for (let at = (top * PANEL_ROWS) | 0, end = (at + PANEL_ROWS) | 0; at < end; at = (at + 1) | 0) {
    const other = (at + gap) | 0;
    const a = panel[at];
    const b = panel[(at + PANEL_ROWS) | 0];
    const c = panel[(at + 2 * PANEL_ROWS) | 0];
    const d = panel[other];
    ad += a * d;
    bd += b * d;
    cd += c * d;
    const e = panel[(other + PANEL_ROWS) | 0];
    ae += a * e;
    be += b * e;
    ce += c * e;
    const f = panel[(other + 2 * PANEL_ROWS) | 0];
    af += a * f;
    bf += b * f;
    cf += c * f;
  }
  addThree(gram, top * width + left, ad, ae, af);
  addThree(gram, (top + 1) * width + left, bd, be, bf);
  addThree(gram, (top + 2) * width + left, cd, ce, cf);
}

function addThree(gram: Float64Array, at: number, first: number, second: number, third: number): void {
  gram[at] += first;
  gram[at + 1] += second;
  gram[at + 2] += third;
}

/** Adds the product of each pair of the panel's columns to the lower triangle. `width` is a multiple of `TILE`. */
export function addProducts(panel: Float64Array, gram: Float64Array, width: number): void {
  for (let top = 0; top < width; top += TILE)
    for (let left = 0; left <= top; left += TILE) addTile(panel, top, left, gram, width);
}
