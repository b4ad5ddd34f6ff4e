import { withCapacity } from '../arrays.js';
import { slotOf } from '../text/hash.js';

const FIRST_SLOT_BITS = 12;
/** Slots for each entry. So few are in use that a second try is rare. */
const SPARSENESS_BITS = 3;
/** Nearly every document fits, so the arrays are seldom replaced. Pages that are not written cost nothing. */
const FIRST_CAPACITY = 1 << 16;
const LAST_BASE = 1 << 29;

/** One pack's features for one document, with the values of a repeated feature summed. */
export class Segment {
  /** Two halves for each entry. */
  keys: Int32Array = new Int32Array(2 * FIRST_CAPACITY);
  values: Float32Array = new Float32Array(FIRST_CAPACITY);
  length = 0;
  /** The entry that was last added to. */
  last = 0;
  private salt = 0;
  /** A slot holds `base` plus an entry. One below `base` is empty, so nothing is cleared between segments. */
  private slots = new Int32Array(FIRST_CAPACITY << SPARSENESS_BITS);
  private base = 1;
  private shift = 32 - FIRST_SLOT_BITS;
  /** The length at which more slots are needed. */
  private limit = 0;

  /** `salt` keeps the packs' keys apart. A dense pack's segment starts with all its keys, at 0. */
  begin(salt: number, denseKeys: Int32Array): void {
    this.salt = salt;
    this.emptySlots();
    this.length = denseKeys.length >> 1;
    this.useSlots(Math.max(FIRST_SLOT_BITS, Math.ceil(Math.log2(this.length + 1)) + SPARSENESS_BITS));
    if (this.length === 0) return;
    this.keys.set(denseKeys);
    this.values.fill(0, 0, this.length);
  }

  /** An arrow, so that where V8 inlines it, `this` and its arrays are constants. */
  readonly add = (packHigh: number, packLow: number, value: number): void => {
    const high = packHigh ^ this.salt;
    const low = packLow | 0;
    const { slots, keys, values, length, base, shift } = this;
    // Whether a feature is new is a coin toss to the processor, so nothing branches on it: the feature is
    // written as a new entry, which is kept only if its slot was empty.
    keys[length << 1] = high;
    keys[(length << 1) | 1] = low;
    values[length] = 0;
    for (let slot = slotOf(high, low, shift); ; slot = (slot + 1) & (-1 >>> shift)) {
      const held = (slots[slot] - base) | 0;
      const empty = held >> 31;
      const entry = (length & empty) | (held & ~empty);
      if (((keys[entry << 1] ^ high) | (keys[(entry << 1) | 1] ^ low)) !== 0) continue;
      slots[slot] = (base + entry) | 0;
      values[entry] += value;
      this.last = entry;
      this.length = (length - empty) | 0;
      break;
    }
    if (this.length >= this.limit) this.grow();
  };

  private emptySlots(): void {
    this.base += this.length;
    if (this.base < LAST_BASE) return;
    this.slots.fill(0);
    this.base = 1;
  }

  private useSlots(bits: number): void {
    this.shift = 32 - bits;
    this.limit = 1 << (bits - SPARSENESS_BITS);
    if (this.limit <= this.values.length) return;
    this.slots = new Int32Array(2 ** bits);
    this.values = withCapacity(this.values, this.limit);
    this.keys = withCapacity(this.keys, 2 * this.limit);
  }

  private grow(): void {
    this.emptySlots();
    this.useSlots(33 - this.shift);
    const { slots, keys, base, shift } = this;
    for (let entry = 0; entry < this.length; entry++) {
      let slot = slotOf(keys[2 * entry], keys[2 * entry + 1], shift);
      while (slots[slot] >= base) slot = (slot + 1) & (-1 >>> shift);
      slots[slot] = base + entry;
    }
  }
}
