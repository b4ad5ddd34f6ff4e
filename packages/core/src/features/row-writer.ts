import { withCapacity } from '../arrays.js';
import { BULK_COPY } from '../bulk-copy.js';
import type { FeatureName, FeatureSink } from '../contracts/features.js';
import { hashString } from '../text/hash.js';
import { Segment } from './segment.js';

/** The features of several documents, by hash. Each row has one segment for each pack. */
export interface KeyedRows {
  readonly rowCount: number;
  readonly packCount: number;
  /** Segment `row * packCount + pack` runs from its bound to the next. */
  readonly bounds: Int32Array;
  /** Two halves for each entry. */
  readonly keys: Int32Array;
  readonly values: Float32Array;
}

/** Receives an entry's name, or a span in which its feature stands, or both. */
export type Tracer = (entry: number, name: FeatureName | undefined, start?: number, end?: number) => void;

/** The sink behind every pack: it appends each pack's features to one set of arrays. */
export class RowWriter implements FeatureSink {
  tracing = false;
  private readonly segment = new Segment();
  readonly add = this.segment.add;
  private tracer: Tracer | undefined = undefined;
  private keys: Int32Array = new Int32Array(0);
  private values: Float32Array = new Float32Array(0);
  private bounds = [0];
  private length = 0;
  private denseCount = 0;

  /** Forgets all rows. */
  reset(tracer?: Tracer): void {
    this.tracer = tracer;
    this.tracing = tracer !== undefined;
    this.bounds = [0];
    this.length = 0;
  }

  beginSegment(salt: number, denseKeys: Int32Array): void {
    this.denseCount = denseKeys.length / 2;
    this.segment.begin(salt, denseKeys);
  }

  /** Returns false if a value is not finite. */
  endSegment(): boolean {
    const { keys, values, length } = this.segment;
    if (this.denseCount > 0 && length > this.denseCount)
      throw new RangeError('it lists its features, so it must add to them with addAt.');
    const start = this.length;
    this.bounds.push((this.length += length));
    this.values = withCapacity(this.values, this.length);
    this.keys = withCapacity(this.keys, 2 * this.length);
    if (length >= BULK_COPY) {
      this.values.set(values.subarray(0, length), start);
      this.keys.set(keys.subarray(0, 2 * length), 2 * start);
    } else {
      for (let entry = 0; entry < length; entry++) this.values[start + entry] = values[entry];
      for (let half = 0; half < 2 * length; half++) this.keys[2 * start + half] = keys[half];
    }
    let total = 0;
    for (let entry = 0; entry < length; entry++) total += values[entry];
    return Number.isFinite(total);
  }

  addNamed(name: string, value: number): void {
    if (typeof name !== 'string')
      throw new TypeError(`addNamed takes a string as the name, not ${typeof name}.`);
    const [high, low] = hashString(name);
    this.add(high, low, value);
    this.tracer?.(this.length + this.segment.last, name);
  }

  addAt(index: number, value: number): void {
    if (!(index >= 0 && index < this.denseCount)) {
      throw new RangeError(`addAt(${index}) is outside the pack's ${this.denseCount} listed features.`);
    }
    this.segment.values[index] += value;
    this.segment.last = index;
  }

  trace(start: number, end: number, name?: FeatureName): void {
    this.tracer?.(this.length + this.segment.last, name, start, end);
  }

  /** A view, valid until the next `reset`. */
  rows(packCount: number): KeyedRows {
    return {
      rowCount: (this.bounds.length - 1) / packCount,
      packCount,
      bounds: Int32Array.from(this.bounds),
      keys: this.keys.subarray(0, 2 * this.length),
      values: this.values.subarray(0, this.length),
    };
  }
}
