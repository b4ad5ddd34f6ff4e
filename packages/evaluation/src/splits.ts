import {
  argmax,
  type Examples,
  groupRows,
  InputError,
  labelKey,
  PARSED_TIME,
  pick,
  range,
  seededRandom,
  shuffle,
} from '@stylome/core';
import type { Dataset } from './dataset.js';
import { mean } from './groups.js';
import { flagsOf } from './membership.js';

export interface Split {
  readonly train: Int32Array;
  readonly test: Int32Array;
}

export interface Protocol {
  /** `author`, the default, keeps each author's documents in one fold. */
  readonly split?: 'author' | 'random' | 'time';
  readonly folds?: number;
  /** The field that gives each document's fold. */
  readonly foldsFrom?: string;
  readonly seed?: number;
}

export const DEFAULT_FOLDS = 5;
export const DEFAULT_SEED = 1;

type Labelled = Pick<Examples, 'targets' | 'classCount' | 'authors'>;

export function rowsByAuthor({ authors }: Labelled, rows: Int32Array): number[][] {
  return groupRows(rows, authors);
}

/** The class of most of a group's rows. For a numeric label, its band among the groups' means. */
function strataOf({ targets, classCount }: Labelled, groups: readonly number[][]): number[] {
  if (classCount > 0) {
    return groups.map((rows) => {
      const counts = new Int32Array(classCount);
      for (const row of rows) counts[targets[row]]++;
      return argmax(counts);
    });
  }
  const means = groups.map((rows) => mean(rows.map((row) => targets[row])));
  const bands: number[] = [];
  for (const [rank, group] of [...means.keys()].sort((a, b) => means[a] - means[b]).entries()) {
    bands[group] = Math.floor((4 * rank) / groups.length);
  }
  return bands;
}

/** Deals out whole groups, largest first, each to the fold with the fewest rows of its stratum. */
function dealFolds(data: Labelled, groups: readonly number[][], folds: number, seed: number): Int32Array[] {
  const strata = strataOf(data, groups);
  const dealt = Array.from({ length: folds }, () => ({
    rows: [] as number[],
    sizes: new Map<number, number>(),
  }));
  const random = seededRandom(seed);
  // The jitter lets another seed give other folds even when no two groups are the same size.
  const sizes = groups.map((rows) => rows.length * (1 + random()));
  for (const group of [...groups.keys()].sort((a, b) => sizes[b] - sizes[a])) {
    const held = (fold: (typeof dealt)[number]): number => fold.sizes.get(strata[group]) ?? 0;
    const fold = dealt.reduce((best, next) =>
      (held(next) - held(best) || next.rows.length - best.rows.length) < 0 ? next : best,
    );
    fold.sizes.set(strata[group], held(fold) + groups[group].length);
    for (const row of groups[group]) fold.rows.push(row);
  }
  return dealt.map(({ rows }) => Int32Array.from(rows).sort());
}

/** Stratified folds of these rows that keep each author whole. */
export function authorFolds(data: Labelled, rows: Int32Array, folds: number, seed: number): Int32Array[] {
  const groups = rowsByAuthor(data, rows);
  if (groups.length < folds) {
    const fix =
      groups.length > 1 ? `Use --folds ${groups.length} or fewer.` : 'Add authors, or use --split random.';
    throw new InputError(`${folds} folds need ${folds} authors, and the corpus has ${groups.length}. ${fix}`);
  }
  return dealFolds(data, groups, folds, seed);
}

export function randomFolds(data: Labelled, rows: Int32Array, folds: number, seed: number): Int32Array[] {
  if (rows.length < folds) {
    throw new InputError(
      `${folds} folds need ${folds} documents, and the corpus has ${rows.length}. Use fewer --folds.`,
    );
  }
  return dealFolds(
    data,
    Array.from(rows, (row) => [row]),
    folds,
    seed,
  );
}

function withoutRows(rows: Int32Array, removed: Int32Array): Int32Array {
  const gone = flagsOf(removed);
  return rows.filter((row) => !gone[row]);
}

/** Each fold against the other rows. */
export function splitsOf(rows: Int32Array, folds: readonly Int32Array[]): Split[] {
  return folds.map((test) => ({ train: withoutRows(rows, test), test }));
}

function requireField(dataset: Dataset, rows: Int32Array, field: string, fix: string): readonly string[] {
  const values = dataset.fields.get(field) ?? [];
  const lacking = rows.filter((row) => values[row] === undefined);
  if (lacking.length === 0) return values as string[];
  throw new InputError(
    `${lacking.length} of ${rows.length} documents have no "${field === PARSED_TIME ? 'time' : field}", such as ${dataset.ids[lacking[0]]}. ${fix}`,
  );
}

/** A published split into train and test is one split, and its other parts, such as dev, are not used. */
function givenSplits(dataset: Dataset, rows: Int32Array, field: string): Split[] {
  const values = requireField(dataset, rows, field, 'Give --folds-from a field that every document has.');
  const folds = Map.groupBy(rows, (row) => labelKey(values[row]));
  const [train, test] = ['train', 'test'].map((part) => folds.get(part) ?? folds.get(`${part}ing`));
  if (train && test) return [{ train: Int32Array.from(train), test: Int32Array.from(test) }];
  if (folds.size < 2)
    throw new InputError(`"${field}" has one value, so it gives one fold. Two or more are needed.`);
  const sorted = [...folds].sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }));
  return splitsOf(
    rows,
    sorted.map(([, fold]) => Int32Array.from(fold)),
  );
}

export function timesOf(dataset: Dataset, rows: Int32Array): number[] {
  return requireField(
    dataset,
    rows,
    PARSED_TIME,
    'Going by time needs a date on each: name its column with --time-column, and give --date-order for dates like 01/02/2024.',
  ).map(Number);
}

/** Trains on the past, and tests on the latest 1/folds of the documents. */
function timeSplit(dataset: Dataset, rows: Int32Array, folds: number): Split {
  const times = timesOf(dataset, rows);
  const sorted = rows.toSorted((a, b) => times[a] - times[b]);
  const cut = times[sorted[Math.floor(rows.length * (1 - 1 / folds))]];
  const train = rows.filter((row) => times[row] < cut);
  if (train.length === 0)
    throw new InputError('Too many documents have the same time for a time split. Use --split author.');
  return { train, test: rows.filter((row) => times[row] >= cut) };
}

/** The fields that a dataset must keep for this protocol. */
export function protocolFields({ split, foldsFrom }: Protocol): string[] {
  return foldsFrom ? [foldsFrom] : split === 'time' ? [PARSED_TIME] : [];
}

export function makeSplits(dataset: Dataset, protocol: Protocol, rows = range(dataset.ids.length)): Split[] {
  const { split = 'author', folds = DEFAULT_FOLDS, foldsFrom, seed = DEFAULT_SEED } = protocol;
  if (foldsFrom) return givenSplits(dataset, rows, foldsFrom);
  if (split === 'time') return [timeSplit(dataset, rows, folds)];
  return splitsOf(rows, (split === 'author' ? authorFolds : randomFolds)(dataset, rows, folds, seed));
}

/** Whether the rows hold something to learn: two classes, or two values. */
export function isLearnable({ targets }: Labelled, rows: Int32Array): boolean {
  return rows.some((row) => targets[row] !== targets[rows[0]]);
}

/** False if no test document is of a class that training has, as when the label is the author. */
export function isTestable({ targets, classCount }: Labelled, { train, test }: Split): boolean {
  const learned = new Set(pick(targets, train));
  return classCount === 0 || test.some((row) => learned.has(targets[row]));
}

/** Random splits that each test this share of every class's authors, and at least one of them. */
export function repeatedSplits(
  data: Labelled,
  rows: Int32Array,
  { repeats, testShare }: { readonly repeats: number; readonly testShare: number },
  seed: number,
): Split[] {
  const groups = rowsByAuthor(data, rows);
  const strata = strataOf(data, groups);
  const classes = [...Map.groupBy(groups.keys(), (group) => strata[group]).values()];
  const random = seededRandom(seed);
  const tests = Array.from({ length: repeats }, () =>
    classes.flatMap((members) =>
      shuffle(members, random).slice(0, Math.max(1, Math.round(testShare * members.length))),
    ),
  );
  return splitsOf(
    rows,
    tests.map((tested) => Int32Array.from(tested.flatMap((group) => groups[group])).sort()),
  );
}

/** A random choice of whole authors, as many from each class as the smallest has. */
export function balancedRows(data: Labelled, rows: Int32Array, seed: number): Int32Array {
  if (data.classCount === 0) throw new InputError('--balance needs classes, and the label is numeric.');
  const groups = rowsByAuthor(data, rows);
  const strata = strataOf(data, groups);
  const classes = [
    ...Map.groupBy(shuffle([...groups.keys()], seededRandom(seed)), (group) => strata[group]).values(),
  ];
  const smallest = Math.min(...classes.map((members) => members.length));
  return Int32Array.from(
    classes.flatMap((members) => members.slice(0, smallest).flatMap((group) => groups[group])),
  ).sort();
}
