import {
  addDrops,
  type Document,
  type DocumentBatch,
  fieldOf,
  InputError,
  labelKey,
  seededRandom,
} from '@stylome/core';
import { type Dropped, inBatches, type Step } from '../batches.js';
import { COMMON_NAMES } from '../records/columns.js';
import type { Order } from '../request.js';
import { Spool } from '../spool.js';

/** The places of the keys in rising order. Equal keys keep their order. */
export function sortedPlaces(keys: readonly number[]): Uint32Array {
  return Uint32Array.from(keys.keys()).sort((a, b) => keys[a] - keys[b] || a - b);
}

/** Sorts a corpus of any size: only the keys stay in memory. */
export async function* sortedBy(
  batches: AsyncIterable<DocumentBatch>,
  keyOf: (document: Document) => number,
  dropped: Dropped,
): AsyncIterable<Document> {
  const spool = new Spool();
  try {
    const keys: number[] = [];
    for await (const batch of batches) {
      addDrops(dropped, batch.dropped);
      for (const document of batch.documents) {
        keys.push(keyOf(document));
        spool.add(document);
      }
    }
    for (const place of sortedPlaces(keys)) yield spool.get(place);
  } finally {
    spool.close();
  }
}

/** Numbers groups in the order in which they first appear. A document with no group is one of its own. */
export function firstAppearance(
  groupOf: (document: Document) => string | undefined,
): (document: Document) => number {
  const firsts = new Map<string, number>();
  let seen = 0;
  return (document) => {
    const group = groupOf(document);
    seen++;
    return group === undefined ? seen : firsts.getOrInsert(group, seen);
  };
}

/** A blank date goes last. One that cannot be read would be misplaced, so it stops the run. */
function timeKey(document: Document): number {
  if (document.time !== undefined) return document.time;
  const written = COMMON_NAMES.time.map((name) => fieldOf(document, name)).find(Boolean);
  if (written === undefined) return Number.MAX_VALUE;
  throw new InputError(
    `Document ${document.id} has the date "${written.slice(0, 40)}", which is ambiguous or no date. Add --date-order dmy or mdy, or write dates as 2024-01-31.`,
  );
}

export function reorder(order: Exclude<Order, 'file'>, seed: number): Step {
  const keyOf = {
    time: timeKey,
    shuffled: seededRandom(seed),
    author: firstAppearance(({ author }) => author && labelKey(author)),
  }[order];
  return async function* (batches) {
    const dropped: Dropped = {};
    let first = true;
    for await (const batch of inBatches(sortedBy(batches, keyOf, dropped), dropped)) {
      if (first && order === 'time' && batch.documents.length > 0 && batch.documents[0].time === undefined) {
        throw new InputError(
          'No document has a date, so the corpus has no time order. Name the column with --time-column, or choose another --order.',
        );
      }
      first = false;
      yield batch;
    }
  };
}
