import { withCapacity } from '../arrays.js';
import type { FeatureSink } from '../contracts/features.js';
import { hashString, slotOf } from '../text/hash.js';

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
export type Tracer = (entry: number, name: string | undefined, start?: number, end?: number) => void;

const SLOT_BITS = 12;

/** The sink behind every pack: it sums repeated features and appends them to one set of arrays. */
export class RowWriter implements FeatureSink {
  tracing = false;
  private tracer: Tracer | undefined = undefined;
  private keys: Int32Array = new Int32Array(2 << SLOT_BITS);
  private values: Float32Array = new Float32Array(1 << SLOT_BITS);
  private bounds = [0];
  private length = 0;
  private segmentStart = 0;
  /** The length at which the slots or the arrays must grow. */
  private limit = 0;
  private salt = 0;
  private lastEntry = 0;
  private finite = true;
  /** Each slot holds an entry, or −1. Entries of earlier segments count as empty, so nothing is cleared. */
  private slots = new Int32Array(1 << SLOT_BITS).fill(-1);
  private shift = 32 - SLOT_BITS;
  private denseCount = 0;

  /** Forgets all rows. */
  reset(tracer?: Tracer): void {
    this.tracer = tracer;
    this.tracing = tracer !== undefined;
    this.bounds = [0];
    this.length = 0;
    if (this.slots.length > 16 << SLOT_BITS) this.resizeSlots(SLOT_BITS);
    else this.slots.fill(-1);
  }

  /** `salt` keeps the packs' keys apart. A dense pack's segment starts with all its keys, at 0. */
  beginSegment(salt: number, denseKeys: Int32Array): void {
    this.salt = salt;
    this.finite = true;
    this.segmentStart = this.length;
    this.denseCount = denseKeys.length / 2;
    if (this.denseCount > 0) {
      this.length += this.denseCount;
      this.reserve();
      this.keys.set(denseKeys, 2 * this.segmentStart);
      this.values.fill(0, this.segmentStart, this.length);
    }
    this.setLimit();
  }

  /** Returns false if a value was not finite. */
  endSegment(): boolean {
    this.bounds.push(this.length);
    return this.finite;
  }

  add(packHigh: number, packLow: number, value: number): void {
    const high = packHigh ^ this.salt;
    const low = packLow | 0;
    const { slots, keys, values, length } = this;
    // Whether a feature is new is a coin toss to the processor, so nothing branches on it: the feature is
    // written as a new entry, which is kept only if its slot was empty.
    keys[length << 1] = high;
    keys[(length << 1) | 1] = low;
    values[length] = 0;
    for (let slot = slotOf(high, low, this.shift); ; slot = (slot + 1) & (slots.length - 1)) {
      const held = slots[slot];
      const empty = (held - this.segmentStart) >> 31;
      const entry = (length & empty) | (held & ~empty);
      if (keys[entry << 1] !== high || keys[(entry << 1) | 1] !== low) continue;
      slots[slot] = entry;
      this.length = (length - empty) | 0;
      this.addToEntry(entry, value);
      break;
    }
    if (this.length >= this.limit) this.grow();
  }

  addNamed(name: string, value: number): void {
    const [high, low] = hashString(name);
    this.add(high, low, value);
    this.tracer?.(this.lastEntry, name);
  }

  addAt(index: number, value: number): void {
    if (!(index >= 0 && index < this.denseCount)) {
      throw new RangeError(`addAt(${index}) is outside the pack's ${this.denseCount} listed features.`);
    }
    this.addToEntry(this.segmentStart + index, value);
  }

  trace(start: number, end: number, name?: string): void {
    this.tracer?.(this.lastEntry, name, start, end);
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

  private addToEntry(entry: number, value: number): void {
    this.values[entry] += value;
    this.lastEntry = entry;
    if (!Number.isFinite(Math.fround(value))) this.finite = false;
  }

  private reserve(): void {
    this.values = withCapacity(this.values, this.length + 1);
    this.keys = withCapacity(this.keys, 2 * this.values.length);
  }

  private setLimit(): void {
    this.limit = Math.min(this.values.length, this.segmentStart + (this.slots.length >> 3));
  }

  private resizeSlots(bits: number): void {
    this.slots = new Int32Array(2 ** bits).fill(-1);
    this.shift = 32 - bits;
  }

  private grow(): void {
    this.reserve();
    if (this.length - this.segmentStart >= this.slots.length >> 3) {
      this.resizeSlots(33 - this.shift);
      const { slots, keys } = this;
      for (let entry = this.segmentStart; entry < this.length; entry++) {
        let slot = slotOf(keys[2 * entry], keys[2 * entry + 1], this.shift);
        while (slots[slot] >= 0) slot = (slot + 1) & (slots.length - 1);
        slots[slot] = entry;
      }
    }
    this.setLimit();
  }
}
