import { addDrops, type Document } from '@stylome/core';
import { type Dropped, inBatches, type Step } from '../batches.js';
import type { RecordSettings } from '../records/columns.js';
import { timeReader } from '../records/time-columns.js';
import { Spool } from '../spool.js';

type Readings = Readonly<Record<'dmy' | 'mdy', number | undefined>>;

const SLASHED = /^\s*\d\d?[/-]\d\d?[/-]\d/;

/** For a document whose time hangs on the order of day and month: the time in each order that can be right. */
function readingsOf({ time, meta = {} }: Document, columns: RecordSettings['columns']): Readings | undefined {
  if (time !== undefined) return undefined;
  const values = Object.values(meta);
  if (!values.some((value) => typeof value === 'string' && SLASHED.test(value))) return undefined;
  const [dmy, mdy] = (['dmy', 'mdy'] as const).map((dateOrder) =>
    timeReader(Object.keys(meta), { columns, dateOrder })(values),
  );
  return dmy === undefined && mdy === undefined ? undefined : { dmy, mdy };
}

function* withTimes(spool: Spool, readings: readonly (Readings | undefined)[]): Iterable<Document> {
  const fitting = (['dmy', 'mdy'] as const).filter((order) =>
    readings.every((reading) => !reading || reading[order] !== undefined),
  );
  const agree = readings.every((reading) => reading?.dmy === reading?.mdy);
  const order = fitting.length === 1 || agree ? fitting[0] : undefined;
  for (const [place, reading] of readings.entries()) {
    const document = spool.get(place);
    yield order && reading ? { ...document, time: reading[order] } : document;
  }
}

/**
 * Reads dates like 01/02/2024 in the one order that fits them all. If both fit, or neither, they stay unread.
 * The last date may decide, so documents wait from the first such date on.
 */
export function settleDateOrder(columns: RecordSettings['columns']): Step {
  return async function* (batches) {
    const readings: (Readings | undefined)[] = [];
    const dropped: Dropped = {};
    let spool: Spool | undefined;
    try {
      for await (const batch of batches) {
        const found = batch.documents.map((document) => readingsOf(document, columns));
        if (found.some(Boolean)) spool ??= new Spool();
        if (!spool) {
          yield batch;
          continue;
        }
        addDrops(dropped, batch.dropped);
        for (const [place, document] of batch.documents.entries()) {
          spool.add(document);
          readings.push(found[place]);
        }
      }
      if (spool) yield* inBatches(withTimes(spool, readings), dropped);
    } finally {
      spool?.close();
    }
  };
}
