import { asDocument, type DocumentBatch, type DocumentInput } from '@stylome/core';
import { inBatches } from './batches.js';
import { parseTime } from './records/time.js';

/** A program's own documents in batches, each checked and tidied. */
export function readGiven(
  inputs: Iterable<DocumentInput> | AsyncIterable<DocumentInput>,
): AsyncIterable<DocumentBatch> {
  let index = 0;
  return inBatches(inputs, {}, (input) => asDocument(input, index++, parseTime));
}
