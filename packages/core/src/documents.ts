import type { Document } from './contracts/document.js';
import { InputError } from './errors.js';
import { fieldOf } from './fields.js';

/** A document as a program may give it: a bare text, or a row whose other keys are its fields. */
export type DocumentInput = Document | string | { readonly text: string; readonly [field: string]: unknown };

/** On a part of a work or a row with no author: that one's id, which then stands in as the author too. */
export const PASSAGE_OF = 'passageOf';

/** A document that is about to be cut up. It has one writer even if unnamed, so its parts must stay together. */
export function withStandIn(document: Document): Document {
  if (document.author) return document;
  return { ...document, author: document.id, meta: { ...document.meta, [PASSAGE_OF]: document.id } };
}

/** The author, unless it is a stand-in. */
export function namedAuthorOf(document: Document): string | undefined {
  const author = fieldOf(document, 'author');
  return author !== undefined && author === fieldOf(document, PASSAGE_OF) ? undefined : author;
}

/** An input with no id gets its place in the list, from 1. `parseTime` reads a time that is given as text. */
export function asDocument(
  input: DocumentInput,
  index: number,
  parseTime?: (text: string) => number | undefined,
): Document {
  if (typeof input === 'string') return { id: String(index + 1), text: input };
  if (typeof input?.text !== 'string') {
    throw new InputError(
      `Document ${index + 1} has no text. Give each as { text, author, gender }, with a string as its text.`,
    );
  }
  const { id, text, author, time, language, sentences, meta, ...fields } = input as Document;
  const document = { id, text, author, language, sentences, meta: { ...fields, ...meta } };
  const stated: unknown = time;
  return {
    ...document,
    id: fieldOf(document, 'id') ?? String(index + 1),
    author: fieldOf(document, 'author'),
    time: typeof stated === 'string' ? parseTime?.(stated) : millisecondsOf(stated),
  };
}

function millisecondsOf(time: unknown): number | undefined {
  const value = time instanceof Date ? time.getTime() : time;
  return Number.isFinite(value) ? (value as number) : undefined;
}

/** A list of inputs as documents. One input alone is a list of one. */
export function asDocuments(inputs: Iterable<DocumentInput> | DocumentInput): Document[] {
  const isList = typeof inputs === 'object' && Symbol.iterator in Object(inputs);
  if (Symbol.asyncIterator in Object(inputs))
    throw new InputError('The texts must all be at hand: collect them with Array.fromAsync.');
  const list = (isList ? inputs : [inputs]) as Iterable<DocumentInput>;
  return Array.from(list, (input, index) => asDocument(input, index));
}
