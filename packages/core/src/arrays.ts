export type NumberArray = Uint8Array | Int32Array | Float32Array | Float64Array;

/** The array itself if it holds `length` items, else a copy with room to spare. */
export function withCapacity<List extends NumberArray | Uint16Array>(array: List, length: number): List {
  if (length <= array.length) return array;
  const Kind = array.constructor as new (length: number) => List;
  const grown = new Kind(Math.max(length, array.length * 2));
  grown.set(array);
  return grown;
}

/** 0, 1, …, length − 1. */
export function range(length: number): Int32Array {
  const indices = new Int32Array(length);
  for (let index = 0; index < length; index++) indices[index] = index;
  return indices;
}

/** The items at the given indices, in that order. */
export function pick<List extends NumberArray>(array: List, indices: ArrayLike<number>): List {
  const picked = new (array.constructor as new (length: number) => List)(indices.length);
  for (let at = 0; at < indices.length; at++) picked[at] = array[indices[at]];
  return picked;
}

export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index];
  return total;
}

/** The index of the largest value; the first of several. */
export function argmax(values: ArrayLike<number>): number {
  let best = 0;
  for (let index = 1; index < values.length; index++) if (values[index] > values[best]) best = index;
  return best;
}

export function softmax(scores: readonly number[]): number[] {
  const top = scores[argmax(scores)];
  const powers = scores.map((score) => Math.exp(score - top));
  const total = sum(powers);
  return powers.map((power) => power / total);
}

/** −1 if there are none. */
export function maxOf(numbers: Int32Array): number {
  let most = -1;
  for (let at = 0; at < numbers.length; at++) most = Math.max(most, numbers[at]);
  return most;
}

/** The rows under each number, none negative, in order of first appearance. `Map.groupBy` is slow on a million. */
export function groupRows(rows: Int32Array, numbers: Int32Array): number[][] {
  const places = new Int32Array(maxOf(numbers) + 1);
  const groups: number[][] = [];
  for (const row of rows) {
    const place = places[numbers[row]];
    if (place > 0) groups[place - 1].push(row);
    else places[numbers[row]] = groups.push([row]);
  }
  return groups;
}
