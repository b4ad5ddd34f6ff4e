import { z } from 'zod';
import type { State } from '../contracts/component.js';
import type { FittedTransform } from '../contracts/learning.js';

/** Drops the columns that are marked 1. Columns beyond the marks stay. */
export function columnFilter(dropped: Uint8Array): FittedTransform {
  return {
    apply(vector) {
      const { columns, values, start, end } = vector;
      let kept = start;
      for (let at = start; at < end; at++) {
        const column = columns[at];
        columns[kept] = column;
        values[kept] = values[at];
        kept += column < dropped.length ? 1 - dropped[column] : 1;
      }
      vector.end = kept;
    },
    state: () => dropped,
  };
}

export function restoreFilter(state: State): FittedTransform {
  return columnFilter(state as Uint8Array);
}

/** Keeps the `count` columns of most merit; of equals, the first. A column with no merit is never kept. */
export function keepBest(merits: Float64Array, count: number): FittedTransform {
  const sorted = merits.filter((merit) => merit > 0).sort();
  const best = sorted.subarray(Math.max(0, sorted.length - count));
  let ties = best.lastIndexOf(best[0]) + 1;
  const isKept = (merit: number): boolean => merit > best[0] || (merit === best[0] && ties-- > 0);
  return columnFilter(new Uint8Array(merits.length).map((_, column) => Number(!isKept(merits[column]))));
}

export const patterns = z.union([z.string().max(200), z.array(z.string().max(200)).min(1)]);
