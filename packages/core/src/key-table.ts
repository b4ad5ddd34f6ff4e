import { withCapacity } from './arrays.js';
import { slotOf } from './text/hash.js';

const FIRST_BITS = 10;

/** Numbers 64-bit keys from 0, in the order in which they are added. */
export class KeyTable {
  size = 0;
  /** High and low halves, by id. */
  private keysById: Int32Array = new Int32Array(1 << FIRST_BITS);
  /** Each slot holds an id plus one, or 0. */
  private slots = new Int32Array(1 << FIRST_BITS);
  private shift = 32 - FIRST_BITS;
  private doubtful: Int32Array = new Int32Array(0);

  /** The inverse of `keys`. */
  static from(keys: Int32Array): KeyTable {
    const table = new KeyTable();
    table.keysById = withCapacity(keys.slice(), 2);
    table.size = keys.length / 2;
    table.rebuild();
    return table;
  }

  /** The key's id, or −1. */
  find(high: number, low: number): number {
    const { slots, keysById } = this;
    for (let slot = slotOf(high, low, this.shift); ; slot = (slot + 1) & (slots.length - 1)) {
      const id = slots[slot] - 1;
      if (id < 0 || (keysById[2 * id] === high && keysById[2 * id + 1] === low)) return id;
    }
  }

  /** Writes the id of each key from `start` to `end` into `ids`, or −1, and returns how many are absent. */
  findAll(keys: Int32Array, start: number, end: number, ids: Int32Array): number {
    const { slots, keysById, shift } = this;
    const length = end - start;
    const doubtful = (this.doubtful = withCapacity(this.doubtful, length));
    let doubts = 0;
    // Only each key's first slot is tried here: with no branch, the processor waits for many at once.
    for (let at = 0; at < length; at = (at + 1) | 0) {
      const pair = (start + at) << 1;
      const high = keys[pair];
      const low = keys[pair | 1];
      const id = (slots[slotOf(high, low, shift)] - 1) | 0;
      const held = (id & ~(id >> 31)) << 1;
      const difference = (keysById[held] ^ high) | (keysById[held | 1] ^ low);
      ids[at] = id;
      doubtful[doubts] = at;
      doubts = (doubts + ((difference | (0 - difference) | id) >>> 31)) | 0;
    }
    let absent = 0;
    for (let item = 0; item < doubts; item++) {
      const at = doubtful[item];
      ids[at] = this.find(keys[2 * (start + at)], keys[2 * (start + at) + 1]);
      absent += ids[at] >>> 31;
    }
    return absent;
  }

  /** Adds a key that `find` did not find, and returns its id. */
  add(high: number, low: number): number {
    const id = this.size++;
    this.keysById = withCapacity(this.keysById, 2 * this.size);
    this.keysById[2 * id] = high;
    this.keysById[2 * id + 1] = low;
    if (this.size * 2 > this.slots.length) this.rebuild();
    else this.place(id);
    return id;
  }

  /** The key's id, which is new if the key is. */
  intern(high: number, low: number): number {
    const id = this.find(high, low);
    return id >= 0 ? id : this.add(high, low);
  }

  /** A view of every key's two halves, by id. */
  keys(): Int32Array {
    return this.keysById.subarray(0, 2 * this.size);
  }

  private place(id: number): void {
    const { slots, keysById } = this;
    let slot = slotOf(keysById[2 * id], keysById[2 * id + 1], this.shift);
    while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
    slots[slot] = id + 1;
  }

  private rebuild(): void {
    const bits = Math.max(FIRST_BITS, Math.ceil(Math.log2(this.size * 3 + 1)));
    this.slots = new Int32Array(2 ** bits);
    this.shift = 32 - bits;
    for (let id = 0; id < this.size; id++) this.place(id);
  }
}
