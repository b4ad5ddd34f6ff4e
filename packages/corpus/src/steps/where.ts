import { classKey, type Document, fieldOf, InputError } from '@stylome/core';
import { countDrop, type Step } from '../batches.js';
import { listNames } from '../records/columns.js';

/** Keeps the documents whose field has one of the values. */
export function keepWhere(field: string, values: readonly string[]): Step {
  const accepted = new Set(values.map(classKey));
  return async function* (batches) {
    const others = new Set<string>();
    let example: Document | undefined;
    let kept = 0;
    for await (const batch of batches) {
      const dropped = { ...batch.dropped };
      const documents = batch.documents.filter((document) => {
        const value = fieldOf(document, field) ?? '';
        if (accepted.has(classKey(value))) return true;
        countDrop(dropped, `${field} is not ${values.join(' or ')}`);
        if (value && others.size < 10) others.add(value);
        example ??= document;
        return false;
      });
      kept += documents.length;
      yield { documents, dropped };
    }
    if (kept > 0 || !example) return;
    const found =
      others.size > 0
        ? `Its values include ${listNames([...others])}`
        : `The fields are ${listNames(Object.keys(example.meta ?? {}))}`;
    throw new InputError(`No document has ${field} = ${values.join(' or ')}. ${found}.`);
  };
}
