import { InputError } from '@stylome/core';
import type { Step } from '../batches.js';
import { type CorpusRequest, ORDERS } from '../request.js';
import { settleDateOrder } from './date-order.js';
import { joinLabels } from './labels.js';
import { reorder } from './order.js';
import { keepProlific } from './prolific.js';
import { cutPassages, joinAuthors } from './reshape.js';
import { keepWhere } from './where.js';

/** What the request asks to be done with the documents after reading, in order. */
export async function planSteps(request: CorpusRequest): Promise<Step[]> {
  const { labels, where = {}, passageWords, order = 'file', seed = 1, keepAll = false } = request;
  if (!ORDERS.includes(order))
    throw new InputError(`There is no order "${order}". Choose from: ${ORDERS.join(', ')}.`);
  if (passageWords !== undefined && !(Number.isInteger(passageWords) && passageWords > 0)) {
    throw new InputError(`A passage cannot be ${passageWords} words long. Give a whole number above 0.`);
  }
  const steps = labels ? [await joinLabels(labels, request)] : [];
  if (!request.dateOrder && (request.needsTimes || order === 'time'))
    steps.push(settleDateOrder(request.columns));
  for (const [field, values] of Object.entries(where)) steps.push(keepWhere(field, values));
  if ((request.minTexts ?? 1) > 1) steps.push(keepProlific(request.minTexts as number));
  if (request.joinAuthors) steps.push(joinAuthors(request.label));
  if (passageWords) steps.push(cutPassages(passageWords, keepAll));
  if (order !== 'file') steps.push(reorder(order, seed));
  return steps;
}
