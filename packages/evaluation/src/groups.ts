import { sum } from '@stylome/core';

/** The items under each key, in order of first appearance. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function mean(values: ArrayLike<number>): number {
  return sum(values) / values.length;
}

/** The mean of equally long lists, place by place. */
export function meanOfLists(lists: readonly (readonly number[])[]): number[] {
  return lists[0].map((_, place) => lists.reduce((total, list) => total + list[place], 0) / lists.length);
}
