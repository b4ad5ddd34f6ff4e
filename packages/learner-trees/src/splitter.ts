import { type Random, range } from '@stylome/core';
import { BIN_COUNT, type Bins } from './bins.js';

/** Keeps a side's mean finite when rounding leaves it no weight. */
const TINY_WEIGHT = 1e-9;

/**
 * A row's target is a vector with `targets[row]` at `slots[row]` and 0 elsewhere. The squared error of
 * such vectors is the variance of a number, and the Gini impurity of classes.
 */
export interface Sample {
  readonly slotCount: number;
  readonly slots: Int32Array;
  readonly targets: Float64Array;
  /** A row with no weight is left out. */
  readonly weights: Float64Array;
}

export interface SplitRule {
  /** How many features, drawn at random, a node looks at. It goes on if none of them varies. */
  readonly tries: number;
  /** Whether a feature is cut at random (Geurts, Ernst and Wehenkel 2006), and not at its best bin. */
  readonly randomCuts: boolean;
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** Finds a node's best split from histograms of its rows. */
export class Splitter {
  /** The best split: rows up to this bin of this feature go left, and the error falls by `gain`. */
  feature = -1;
  bin = 0;
  gain = -Infinity;
  /** The node's weight, then its weighted sum for each slot. A histogram's bins have the same form. */
  readonly totals: Float64Array;
  private readonly left: Float64Array;
  private readonly histogram: Float64Array;
  /** The node's rows' weights and weighted targets, in pairs, and their places in a bin. */
  private readonly amounts: Float64Array;
  private readonly offsets: Int32Array;
  private readonly order: Int32Array;
  private readonly bins: Bins;
  private readonly rule: SplitRule;
  private readonly random: Random;

  constructor(bins: Bins, slotCount: number, rule: SplitRule, random: Random) {
    this.totals = new Float64Array(slotCount + 1);
    this.left = new Float64Array(slotCount + 1);
    this.histogram = new Float64Array(BIN_COUNT * (slotCount + 1));
    this.amounts = new Float64Array(2 * bins.rowCount);
    this.offsets = new Int32Array(bins.rowCount);
    this.order = range(bins.features.columns.length);
    this.bins = bins;
    this.rule = rule;
    this.random = random;
  }

  /** Takes up a node and sums its totals. Returns whether its rows' targets differ. */
  load({ slots, targets, weights }: Sample, rows: Int32Array, start: number, end: number): boolean {
    const { totals, amounts, offsets } = this;
    const first = rows[start];
    let mixed = false;
    for (let slot = 0; slot < totals.length; slot++) totals[slot] = 0;
    for (let at = start; at < end; at++) {
      const row = rows[at];
      offsets[at] = slots[row] + 1;
      totals[0] += amounts[2 * at] = weights[row];
      totals[slots[row] + 1] += amounts[2 * at + 1] = weights[row] * targets[row];
      mixed ||= targets[row] !== targets[first] || slots[row] !== slots[first];
    }
    return mixed;
  }

  /** Searches the loaded node. Returns false if no feature tells its rows apart. */
  search(rows: Int32Array, start: number, end: number): boolean {
    const { order, totals } = this;
    const { tries, randomCuts } = this.rule;
    this.feature = -1;
    this.gain = -1;
    for (let drawn = 0; drawn < order.length && (drawn < tries || this.feature < 0); drawn++) {
      const other = drawn + ((this.random() * (order.length - drawn)) | 0);
      const feature = order[other];
      order[other] = order[drawn];
      order[drawn] = feature;
      if (randomCuts) this.cutAtRandom(feature, rows, start, end);
      else this.scan(feature, this.fill(feature, rows, start, end));
    }
    for (let slot = 1; slot < totals.length; slot++) this.gain -= (totals[slot] * totals[slot]) / totals[0];
    return this.feature >= 0;
  }

  /** Returns the filled bins, as bits. */
  private fill(feature: number, rows: Int32Array, start: number, end: number): number {
    const { histogram, amounts, offsets } = this;
    const { cells, rowCount } = this.bins;
    const width = this.totals.length;
    const first = Math.imul(feature, rowCount);
    let filled = 0;
    for (let at = start; at < end; at++) {
      const bin = cells[(first + rows[at]) | 0];
      const cell = Math.imul(bin, width);
      filled |= 1 << bin;
      histogram[cell] += amounts[at << 1];
      histogram[(cell + offsets[at]) | 0] += amounts[(at << 1) | 1];
    }
    return filled;
  }

  /** Visits the filled bins only, which keeps small nodes cheap, and empties them. */
  private scan(feature: number, filled: number): void {
    const { histogram, left } = this;
    const width = left.length;
    const last = 31 - Math.clz32(filled);
    let bin = lowestBit(filled);
    for (let slot = 0; slot < width; slot++) left[slot] = 0;
    for (let rest = filled; ;) {
      for (let slot = 0, cell = bin * width; slot < width; slot++, cell++) {
        left[slot] += histogram[cell];
        histogram[cell] = 0;
      }
      if (bin === last) return;
      rest ^= 1 << bin;
      const next = lowestBit(rest);
      this.consider(feature, (bin + next - 1) >> 1);
      bin = next;
    }
  }

  /** One cut needs only the sums on its left, which stay in registers while the slot is the same. */
  private cutAtRandom(feature: number, rows: Int32Array, start: number, end: number): void {
    const { left, amounts, offsets } = this;
    const { cells, rowCount, tops } = this.bins;
    const first = Math.imul(feature, rowCount);
    let filled = 0;
    // A large node soon shows both ends of the feature's range, and then no other row can widen it.
    const extremes = 1 | (1 << tops[feature]);
    for (let at = start; at < end && (filled & extremes) !== extremes; at++)
      filled |= 1 << cells[(first + rows[at]) | 0];
    const lowest = lowestBit(filled);
    const span = 31 - Math.clz32(filled) - lowest;
    if (span === 0) return;
    const firstRight = lowest + 1 + ((this.random() * span) | 0);
    for (let slot = 1; slot < left.length; slot++) left[slot] = 0;
    let weight = 0;
    for (let at = start; at < end;) {
      const offset = offsets[at];
      let amount = 0;
      for (; at < end && offsets[at] === offset; at++) {
        const goesLeft = (cells[(first + rows[at]) | 0] - firstRight) >>> 31;
        weight += goesLeft * amounts[at << 1];
        amount += goesLeft * amounts[(at << 1) | 1];
      }
      left[offset] += amount;
    }
    left[0] = weight;
    this.consider(feature, firstRight - 1);
  }

  private consider(feature: number, bin: number): void {
    const { left, totals } = this;
    let leftSquares = 0;
    let rightSquares = 0;
    for (let slot = 1; slot < left.length; slot++) {
      const right = totals[slot] - left[slot];
      leftSquares += left[slot] * left[slot];
      rightSquares += right * right;
    }
    const gain = leftSquares / (left[0] + TINY_WEIGHT) + rightSquares / (totals[0] - left[0] + TINY_WEIGHT);
    if (gain <= this.gain) return;
    this.gain = gain;
    this.feature = feature;
    this.bin = bin;
  }
}
