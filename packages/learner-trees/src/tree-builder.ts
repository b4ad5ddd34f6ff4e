import { type Outputs, type Random, range, type Scorer, withCapacity } from '@stylome/core';
import { BIN_COUNT, type Bins } from './bins.js';
import { ensembleScorer, LEAF, type Link } from './ensemble.js';
import { type Sample, type SplitRule, Splitter } from './splitter.js';

interface TreeShape extends SplitRule {
  readonly maxDepth: number;
  /** A node with fewer rows is a leaf. */
  readonly minSplit: number;
}

/** Boosted trees are shallow, and try every cut of every feature. */
export function boostingShape(maxDepth: number): TreeShape {
  return { maxDepth, minSplit: 2, tries: Infinity, randomCuts: false };
}

/** A leaf of the tree that was grown last. Its rows are `start` to `end` of the builder's `rows`. */
type LeafVisitor = (node: number, start: number, end: number, totals: Float64Array) => void;

/** Grows the trees of one ensemble into one set of arrays. */
export class TreeBuilder {
  /** The current tree's rows. Each node's lie together. */
  readonly rows: Int32Array;
  /** For each feature, the fall in error from the splits on it. */
  readonly gains: Float64Array;
  private readonly spare: Int32Array;
  private readonly roots: number[] = [];
  private features: Int32Array = new Int32Array(64);
  private links: Int32Array = new Int32Array(64);
  private values: Float32Array = new Float32Array(64);
  private nodeCount = 0;
  private readonly bySlot: Int32Array;
  private readonly sample: Sample;
  private readonly bins: Bins;
  private readonly shape: TreeShape;
  private readonly splitter: Splitter;

  constructor(bins: Bins, sample: Sample, shape: TreeShape, random: Random) {
    this.rows = new Int32Array(bins.rowCount);
    this.spare = new Int32Array(bins.rowCount);
    this.gains = new Float64Array(bins.features.columns.length);
    this.bySlot = range(bins.rowCount).sort((a, b) => sample.slots[a] - sample.slots[b] || a - b);
    this.sample = sample;
    this.bins = bins;
    this.shape = shape;
    this.splitter = new Splitter(bins, sample.slotCount, shape, random);
  }

  /** Adds a tree on the sample's current targets and weights. Each leaf must then be given its vote, with `setLeaf`. */
  grow(visit: LeafVisitor): void {
    const { rows, bySlot, splitter, sample } = this;
    const { maxDepth, minSplit } = this.shape;
    let rowCount = 0;
    for (let at = 0; at < rows.length; at++) {
      rows[rowCount] = bySlot[at];
      rowCount += Number(sample.weights[bySlot[at]] > 0);
    }
    const root = this.addNodes(1);
    this.roots.push(root);
    const waiting = [{ node: root, start: 0, end: rowCount, depth: 0 }];
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const { node, start, end, depth } = next;
      const mixed = splitter.load(sample, rows, start, end);
      if (!(mixed && depth < maxDepth && end - start >= minSplit && splitter.search(rows, start, end))) {
        this.features[node] = LEAF;
        visit(node, start, end, splitter.totals);
        continue;
      }
      const { feature, bin, gain } = splitter;
      const middle = this.partition(start, end, feature, bin);
      const left = this.addNodes(2);
      this.features[node] = feature;
      this.links[node] = left;
      this.values[node] = this.bins.limits[feature * BIN_COUNT + bin];
      this.gains[feature] += Math.max(0, gain);
      waiting.push(
        { node: left + 1, start: middle, end, depth: depth + 1 },
        { node: left, start, end: middle, depth: depth + 1 },
      );
    }
  }

  /** The leaf adds `value` to a margin. */
  setLeaf(node: number, margin: number, value: number): void {
    this.links[node] = margin;
    this.values[node] = value;
  }

  scorer(outputs: Outputs, baselines: readonly number[], link: Link): Scorer {
    return ensembleScorer({
      outputs,
      baselines,
      link,
      columnCount: this.bins.columnCount,
      columns: this.bins.features.columns,
      gains: Float32Array.from(this.gains),
      roots: Int32Array.from(this.roots),
      features: this.features.slice(0, this.nodeCount),
      links: this.links.slice(0, this.nodeCount),
      values: this.values.slice(0, this.nodeCount),
    });
  }

  private addNodes(count: number): number {
    this.nodeCount += count;
    this.features = withCapacity(this.features, this.nodeCount);
    this.links = withCapacity(this.links, this.nodeCount);
    this.values = withCapacity(this.values, this.nodeCount);
    return this.nodeCount - count;
  }

  /** Keeps the rows' order, and has no branch to mispredict. */
  private partition(start: number, end: number, feature: number, bin: number): number {
    const { rows, spare } = this;
    const { cells, rowCount } = this.bins;
    const first = feature * rowCount;
    let middle = start;
    let spared = 0;
    for (let at = start; at < end; at++) {
      const row = rows[at];
      const goesRight = (bin - cells[first + row]) >>> 31;
      rows[middle] = spare[spared] = row;
      middle += 1 - goesRight;
      spared += goesRight;
    }
    for (let at = 0; at < spared; at++) rows[middle + at] = spare[at];
    return middle;
  }
}
