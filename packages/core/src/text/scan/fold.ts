import { CHARACTERS, foldCode, Trait } from '../characters.js';
import { PADDING, TRAITS, UNITS } from './window.js';

const table = CHARACTERS;
const traits = TRAITS;
const pairs = new Int32Array(UNITS.buffer);
const REGULAR = Trait.regular;
const UPPER_HALF = -0x10000;
const SPACE = foldCode(32);

interface Platform {
  readonly Buffer?: { from(buffer: ArrayBufferLike): { write(text: string, encoding: string): number } };
}

/** Node copies a string many times as fast as a loop does. A browser has no such call. */
const writer = (globalThis as Platform).Buffer?.from(UNITS.buffer);

/** Folds the units in place, eight at a time. Returns false unless all are known to be regular. */
function foldGroups(groups: number): boolean {
  let shared = -1;
  for (let group = 0; group < groups; group = (group + 1) | 0) {
    const at = group << 2;
    const ab = pairs[at];
    const cd = pairs[at | 1];
    const ef = pairs[at | 2];
    const gh = pairs[at | 3];
    const a = table[ab & 0xffff];
    const b = table[ab >>> 16];
    const c = table[cd & 0xffff];
    const d = table[cd >>> 16];
    const e = table[ef & 0xffff];
    const f = table[ef >>> 16];
    const g = table[gh & 0xffff];
    const h = table[gh >>> 16];
    pairs[at] = (a >>> 16) | (b & UPPER_HALF);
    pairs[at | 1] = (c >>> 16) | (d & UPPER_HALF);
    pairs[at | 2] = (e >>> 16) | (f & UPPER_HALF);
    pairs[at | 3] = (g >>> 16) | (h & UPPER_HALF);
    traits[group] =
      (a & ~REGULAR) | (b << 1) | (c << 2) | (d << 3) | (e << 4) | (f << 5) | (g << 6) | (h << 7);
    shared &= a & b & c & d & e & f & g & h;
  }
  return (shared & REGULAR) !== 0;
}

function copyAndFold(text: string): boolean {
  const { length } = text;
  if (writer) writer.write(text, 'utf16le');
  else for (let index = 0; index < length; index++) UNITS[index] = text.charCodeAt(index);
  UNITS.fill(SPACE, length, length + PADDING);
  return foldGroups((length + PADDING) >> 3);
}

/** Fills `UNITS` and `TRAITS`. Returns false if the text holds a character that normalisation may change. */
export function foldWindow(text: string): boolean {
  if (copyAndFold(text)) return true;
  // The table learns characters as they are met.
  let learned = false;
  for (let index = 0; index < text.length; index++) {
    if (table[text.charCodeAt(index)] !== 0) continue;
    foldCode(text.charCodeAt(index));
    learned = true;
  }
  return learned && copyAndFold(text);
}
