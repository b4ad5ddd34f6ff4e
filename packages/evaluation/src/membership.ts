import { maxOf } from '@stylome/core';

/** A table with 1 at each of these numbers, none of them negative. A `Set` of a million takes far longer. */
export function flagsOf(numbers: Int32Array): Uint8Array {
  const flags = new Uint8Array(maxOf(numbers) + 1);
  for (const number of numbers) flags[number] = 1;
  return flags;
}
