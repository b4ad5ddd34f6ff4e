import { type SparseVector, withCapacity } from '@stylome/core';

// A column's four numbers lie together, so that an entry costs one read from memory.
export const STRIDE = 4;
const WEIGHT = 0;
/** The sum of squared gradients: above 0 once the column has been seen. */
const SQUARES = 1;
/** The column's sum over the other classes' documents, and then over the machine's own. */
const SUMS = 2;

/** Keeps the first steps of a column that a document hardly has from being full-sized. */
const DAMPING = 1e-6;
/** Marks a column as seen even if its gradient is 0. */
const TRACE = 1e-30;
/** At this count a side's sums are halved, while single precision can still add to them. */
const MAX_COUNT = 2 ** 16;
/** About how many recent documents set `knownShare`. */
const SHARE_WINDOW = 100;

export type MachineState = {
  readonly cells: Float32Array;
  /** For the rest and for the class: the documents' total weight, and weights · their summed vectors. */
  readonly counts: readonly number[];
  readonly scoreSums: readonly number[];
  readonly knownShare: number;
};

/** Σ weight · √count, and the sums of all counts and of those in columns seen before. */
function measure(
  cells: Float32Array,
  { columns, values, start, end }: SparseVector,
): { product: number; known: number; total: number; lastColumn: number } {
  const room = (cells.length / STRIDE) | 0;
  let product = 0;
  let known = 0;
  let total = 0;
  let lastColumn = 0;
  for (let at = start; at < end; at++) {
    const column = columns[at];
    const count = values[at];
    total += count;
    if (column > lastColumn) lastColumn = column;
    if (column >= room) continue;
    product += cells[column * STRIDE + WEIGHT] * Math.sqrt(count);
    known += +(cells[column * STRIDE + SQUARES] > 0) * count;
  }
  return { product, known, total, lastColumn };
}

/**
 * One class against the rest: logistic regression by AdaGrad (Duchi, Hazan and Singer 2011) on the roots
 * of counts, at unit length. The boundary lies midway between the two sides' mean vectors under the
 * current weights, so it favours neither the larger side nor the one that came last.
 */
export class OnlineMachine {
  private cells: Float32Array;
  private used: number;
  private readonly counts: Float64Array;
  private readonly scoreSums: Float64Array;
  /** The share of a new document's counts that lies in columns seen before. */
  private knownShare: number;

  constructor(
    state: MachineState = { cells: new Float32Array(), counts: [0, 0], scoreSums: [0, 0], knownShare: 1 },
  ) {
    this.cells = state.cells.slice();
    this.used = state.cells.length;
    this.counts = Float64Array.from(state.counts);
    this.scoreSums = Float64Array.from(state.scoreSums);
    this.knownShare = state.knownShare;
  }

  get columnCount(): number {
    return this.used / STRIDE;
  }

  weightOf(column: number): number {
    return column < this.columnCount ? this.cells[column * STRIDE + WEIGHT] : 0;
  }

  /** The margin is `intercept + scale · product`, where the product is Σ weight · √count. */
  terms(vector: SparseVector): { intercept: number; scale: number; product: number } {
    const { counts, scoreSums } = this;
    const { product, known } = measure(this.cells, vector);
    if (known === 0 || counts.includes(0)) return { intercept: 0, scale: 0, product };
    // Training counted a document's new words in its length. Here they are unseen, and estimated.
    const scale = Math.sqrt(this.knownShare / known);
    return { intercept: -(scoreSums[0] / counts[0] + scoreSums[1] / counts[1]) / 2, scale, product };
  }

  /** `side` is 1 for the machine's own class and 0 for the rest. */
  learn(vector: SparseVector, side: number, weight: number, rate: number): void {
    const { columns, values, start, end } = vector;
    const { counts, scoreSums } = this;
    const { product, known, total, lastColumn } = measure(this.cells, vector);
    if (total === 0) return;
    this.used = Math.max(this.used, (lastColumn + 1) * STRIDE);
    const cells = (this.cells = withCapacity(this.cells, this.used));

    counts[side] += weight;
    const seen = counts[0] + counts[1];
    this.knownShare += (known / total - this.knownShare) / Math.min(1 + seen / 10, SHARE_WINDOW);
    const scale = 1 / Math.sqrt(total);
    const balance = (seen + 4) / (2 * (counts[side] + 2));
    const error = weight * balance * (side - 1 / (1 + Math.exp(-product * scale)));
    let restChange = 0;
    let ownChange = 0;
    for (let at = start; at < end; at++) {
      const cell = columns[at] * STRIDE;
      const value = Math.sqrt(values[at]) * scale;
      const gradient = error * value;
      const squares = cells[cell + SQUARES] + gradient * gradient + TRACE;
      const step = (rate * gradient) / Math.sqrt(squares + DAMPING);
      cells[cell + SQUARES] = squares;
      cells[cell + WEIGHT] += step;
      cells[cell + SUMS + side] += weight * value;
      restChange += step * cells[cell + SUMS];
      ownChange += step * cells[cell + SUMS + 1];
    }
    scoreSums[side] += weight * product * scale;
    scoreSums[0] += restChange;
    scoreSums[1] += ownChange;
    if (counts[side] >= MAX_COUNT) this.halve(side);
  }

  /** The machine of the other class, while there are only two. */
  mirrored(): OnlineMachine {
    const mirror = new OnlineMachine(this.state());
    for (let cell = 0; cell < this.used; cell += STRIDE) {
      mirror.cells[cell + WEIGHT] *= -1;
      mirror.cells[cell + SUMS] = this.cells[cell + SUMS + 1];
      mirror.cells[cell + SUMS + 1] = this.cells[cell + SUMS];
    }
    mirror.counts.reverse();
    mirror.scoreSums.set([-this.scoreSums[1], -this.scoreSums[0]]);
    return mirror;
  }

  state(): MachineState {
    const { knownShare } = this;
    return {
      cells: this.cells.slice(0, this.used),
      counts: [...this.counts],
      scoreSums: [...this.scoreSums],
      knownShare,
    };
  }

  private halve(side: number): void {
    for (let cell = SUMS + side; cell < this.used; cell += STRIDE) this.cells[cell] /= 2;
    this.counts[side] /= 2;
    this.scoreSums[side] /= 2;
  }
}
