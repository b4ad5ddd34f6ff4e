import { PARSED_TIME, range, seededRandom } from '@stylome/core';
import type { Dataset } from '../dataset.js';
import {
  DEFAULT_FOLDS,
  makeSplits,
  type Protocol,
  repeatedSplits,
  rowsByAuthor,
  type Split,
  timesOf,
} from '../splits.js';
import type { Experiment, StudyProtocol } from './schema.js';

export type StreamProtocol = Extract<StudyProtocol, { split: 'stream' }>;
export type FoldProtocol = Exclude<StudyProtocol, { split: 'stream' | 'repeated' }>;

export function allRows({ ids }: Dataset): Int32Array {
  return range(ids.length);
}

export function asProtocol(protocol: FoldProtocol): Protocol {
  return protocol.split === 'field' ? { foldsFrom: protocol.field } : protocol;
}

/** The fields that the experiment's datasets must keep. */
export function fieldsFor({ studies }: Experiment): string[] {
  const protocols = studies.flatMap((study) =>
    'protocols' in study ? study.protocols : 'protocol' in study ? [study.protocol] : [],
  );
  return [PARSED_TIME, ...new Set(protocols.flatMap((one) => (one.split === 'field' ? one.field : [])))];
}

/** The rows in the order that `stylome stream --order` gives. */
export function streamRows(dataset: Dataset, { order }: StreamProtocol, seed: number): Int32Array {
  const rows = allRows(dataset);
  if (order === 'file') return rows;
  if (order === 'author') return Int32Array.from(rowsByAuthor(dataset, rows).flat());
  const keys = order === 'time' ? timesOf(dataset, rows) : Array.from(rows, seededRandom(seed));
  return rows.sort((a, b) => keys[a] - keys[b] || a - b);
}

/** A stream's one split is its two halves, which only nested tuning uses. */
export function splitsFor(
  dataset: Dataset,
  protocol: StudyProtocol,
  seed: number,
  rows = allRows(dataset),
): Split[] {
  if (protocol.split === 'repeated') return repeatedSplits(dataset, rows, protocol, seed);
  if (protocol.split !== 'stream') return makeSplits(dataset, { ...asProtocol(protocol), seed }, rows);
  const ordered = streamRows(dataset, protocol, seed);
  return [{ train: ordered.slice(0, ordered.length >> 1), test: ordered.slice(ordered.length >> 1) }];
}

/** How nested tuning splits the training rows of an outer split. */
export function innerProtocol(dataset: Dataset, outer: StudyProtocol, rows: Int32Array): StudyProtocol {
  if (outer.split === 'stream' || outer.split === 'time' || outer.split === 'random') return outer;
  return { split: 'author', folds: Math.min(DEFAULT_FOLDS - 1, rowsByAuthor(dataset, rows).length) };
}

const ORDER_WORDS = {
  file: "the file's order",
  time: 'time order',
  shuffled: 'shuffled',
  author: 'author by author',
};

/** What can be said of a protocol before its splits are made. */
export function protocolWords(protocol: StudyProtocol): string {
  if (protocol.split === 'stream') return `test-then-train, ${ORDER_WORDS[protocol.order]}`;
  if (protocol.split === 'field') return `folds from "${protocol.field}"`;
  if (protocol.split === 'time') return `the latest 1/${protocol.folds} of the documents`;
  if (protocol.split !== 'repeated')
    return `${protocol.folds} ${protocol.split === 'random' ? 'random folds' : 'folds by author'}`;
  const percent = Math.round(100 * protocol.testShare);
  return `${protocol.repeats} splits of ${100 - percent}/${percent} by author`;
}
