import type { Batch, Document, DocumentBatch, RawBatch, Registry } from '@stylome/core';

export type Dropped = Record<string, number>;
export type Step = (batches: AsyncIterable<DocumentBatch>) => AsyncIterable<DocumentBatch>;

/** About how much input makes one batch. */
export const BATCH_BYTES = 1 << 19;
export const BATCH_DOCUMENTS = 2000;
/** How long a document waits for its batch to fill. */
const PATIENCE_MILLISECONDS = 100;
const IN_FLIGHT = 8;

const ignore = (): undefined => undefined;

export function isRawBatch(batch: Batch): batch is RawBatch {
  return 'payload' in batch;
}

export function applySteps(
  steps: readonly Step[],
  batches: AsyncIterable<DocumentBatch>,
): AsyncIterable<DocumentBatch> {
  return steps.reduce((input, step) => step(input), batches);
}

export function countDrop(dropped: Dropped, reason: string, count: number = 1): void {
  dropped[reason] = (dropped[reason] ?? 0) + count;
}

/**
 * Groups documents into batches, and sends a batch short if its source is slow.
 * `dropped` is read at the end, so it may be filled meanwhile.
 */
export async function* inBatches<Item = Document>(
  source: AsyncIterable<Item> | Iterable<Item>,
  dropped: Dropped = {},
  convert = (item: Item): Document => item as Document,
): AsyncIterable<DocumentBatch> {
  const input = Symbol.asyncIterator in source ? source[Symbol.asyncIterator]() : source[Symbol.iterator]();
  let pending: Promise<IteratorResult<Item>> | undefined;
  let timer: NodeJS.Timeout | undefined;
  let ended = false;

  async function fill(documents: Document[]): Promise<void> {
    let late: Promise<undefined> | undefined;
    for (let size = 0; size < BATCH_BYTES && documents.length < BATCH_DOCUMENTS;) {
      pending ??= Promise.resolve(input.next());
      const next = await (late ? Promise.race([pending, late]) : pending);
      if (!next) return;
      pending = undefined;
      ended = next.done === true;
      if (ended) return;
      const document = convert(next.value);
      documents.push(document);
      size += document.text.length;
      late ??= new Promise((resolve) => (timer = setTimeout(resolve, PATIENCE_MILLISECONDS, undefined)));
    }
  }

  try {
    while (!ended) {
      const documents: Document[] = [];
      await fill(documents).finally(() => clearTimeout(timer));
      if (!ended) yield { documents };
      else if (documents.length > 0 || Object.keys(dropped).length > 0) yield { documents, dropped };
    }
  } finally {
    const closed = Promise.resolve(input.return?.()).catch(ignore);
    // An idle source may never answer.
    if (!pending) await closed;
  }
}

/** The documents of a batch, parsed on this thread if it is raw. */
export async function parseBatch(batch: Batch, registry: Registry): Promise<DocumentBatch> {
  if (!isRawBatch(batch)) return batch;
  const reader = await registry.get('readers', batch.reader);
  if (!reader.parse) throw new Error(`The reader "${reader.id}" yields raw batches, so it needs "parse".`);
  const { payload, bytes = [] } = batch;
  return reader.parse(payload, bytes.length === 1 ? bytes[0] : Buffer.concat(bytes));
}

/** Keeps several batches in flight, and yields each in order as soon as it is ready, even if the input is idle. */
export async function* mapAhead<Result>(
  batches: AsyncIterable<Batch>,
  work: (batch: Batch) => Promise<Result>,
): AsyncIterable<Result> {
  const input = batches[Symbol.asyncIterator]();
  const queue: { result: Promise<Result>; settled: Promise<undefined> }[] = [];
  const enqueue = (result: Promise<Result>): void => {
    queue.push({ result, settled: result.then(ignore, ignore) });
  };
  let reading: Promise<'read'> | undefined;
  let ended = false;
  async function readOne(): Promise<'read'> {
    try {
      const { done, value } = await input.next();
      if (done) ended = true;
      else enqueue(work(value));
    } catch (error) {
      // It waits its turn, so that the first fault in the input is the one reported.
      enqueue(Promise.reject(error));
      ended = true;
    }
    return 'read';
  }
  try {
    while (!ended || queue.length > 0) {
      if (!ended && queue.length < IN_FLIGHT) reading ??= readOne();
      const waits = [reading, queue[0]?.settled].filter((wait) => wait !== undefined);
      if (await Promise.race(waits)) reading = undefined;
      else yield await queue.splice(0, 1)[0].result;
    }
  } finally {
    const closed = input.return?.().catch(ignore);
    // A read from an idle pipe may never end.
    if (!reading) await closed;
  }
}

export function parseAhead(
  batches: AsyncIterable<Batch>,
  parse: (raw: RawBatch) => Promise<DocumentBatch>,
): AsyncIterable<DocumentBatch> {
  return mapAhead(batches, (batch) => (isRawBatch(batch) ? parse(batch) : Promise.resolve(batch)));
}
