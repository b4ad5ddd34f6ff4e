import { inventRows, toDocuments } from '../../../scripts/invented-corpus.js';

export { inventRows, toCsv, toDocuments, toJsonLines } from '../../../scripts/invented-corpus.js';
export { scratchFolder } from '../../../scripts/scratch-folder.js';

/** A quick pipeline, on one thread, for tests that are not about the default one. */
export const WORDS = { features: ['word-counts'], learner: 'logistic', workers: 1 };

/** Invented English documents, five for each writer, with `change(row, index)` merged into each row. */
export function invented(options = {}, change = (_row, _index) => ({})) {
  return toDocuments(inventRows('en', options).map((row, index) => ({ ...row, ...change(row, index) })));
}

export const writerOf = ({ author }) => Number(author.split('-')[1]);
