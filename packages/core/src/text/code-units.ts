import { withCapacity } from '../arrays.js';

const SPACE = 32;
const encoder = new TextEncoder();

/** Copies texts into one typed array, which a loop reads much faster than it reads a string. */
export class CodeUnits {
  private units: Uint16Array = new Uint16Array(1024);
  private bytes: Uint8Array = new Uint8Array(1024);

  /** The text's UTF-16 code units and then two spaces, valid until the next call. */
  of(text: string): Uint16Array {
    const { length } = text;
    const units = (this.units = withCapacity(this.units, length + 2));
    const bytes = (this.bytes = withCapacity(this.bytes, length)).subarray(0, length);
    // ASCII is its own UTF-8, and the encoder copies it in bulk.
    if (text.charCodeAt(length >> 1) < 128 && encoder.encodeInto(text, bytes).read === length)
      units.set(bytes);
    else for (let index = 0; index < length; index++) units[index] = text.charCodeAt(index);
    units[length] = units[length + 1] = SPACE;
    return units;
  }
}
