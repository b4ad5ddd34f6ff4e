// The tokeniser works on one window of a text at a time, in these arrays. Each pass over them copies the
// names that it imports into constants of its own: the compiler then builds an array's address into the
// loop, where any other array costs six more instructions at each turn.

export const WINDOW = 1 << 16;
/** Spaces after the window's text, so that a loop may read a whole block beyond its end. */
export const PADDING = 64;

/** The text's code units, each after `foldCode`. */
export const UNITS: Uint16Array = new Uint16Array(WINDOW + PADDING);
/** For each eight units, a byte of their `solid` bits and one of their `joining` bits. */
export const TRAITS: Uint16Array = new Uint16Array(UNITS.length / 8);

/** The window's tokens, with one spare item. */
export const FOUND = {
  starts: new Int32Array(WINDOW + 1),
  ends: new Int32Array(WINDOW + 1),
  kinds: new Uint8Array(WINDOW + 1),
  high: new Int32Array(WINDOW + 1),
  low: new Int32Array(WINDOW + 1),
} as const;
