import { sum } from '@stylome/core';

export function mean(values: ArrayLike<number>): number {
  return sum(values) / values.length;
}

/** The mean of equally long lists, place by place. */
export function meanOfLists(lists: readonly (readonly number[])[]): number[] {
  return lists[0].map((_, place) => lists.reduce((total, list) => total + list[place], 0) / lists.length);
}
