/** Uniform numbers in [0, 1). */
export type Random = () => number;

/** A Weyl sequence through MurmurHash3's finaliser: the same numbers on every platform. */
export function seededRandom(seed: number): Random {
  let state = Math.imul(seed | 0, 0x2c1b3c6d);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** Shuffles the first `length` items in place. */
export function shuffle<List extends { length: number; [index: number]: unknown }>(
  items: List,
  random: Random,
  length: number = items.length,
): List {
  for (let last = length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    const item = items[last];
    items[last] = items[other];
    items[other] = item;
  }
  return items;
}
