import { type AuthorClues, fieldClue, groupRows, LabelIndex, range, sum } from '@stylome/core';
import { DEFAULT_FOLDS } from './splits.js';

export interface Authorship {
  readonly authors: Int32Array;
  /** By author number. Rows with no author have the numbers after these. */
  readonly authorNames: readonly string[];
  /** In a corpus that names no authors, the clue that stands in for them. */
  readonly guessedFrom?: string;
}

interface Evidence {
  readonly clues: AuthorClues;
  readonly label: string;
  readonly targets: Float64Array;
}

/** With fewer changes of label to be expected among a clue's repeats, their absence may be luck. */
const CHANGES_EXPECTED = 5;
/** A few documents may be mislabelled. */
const CHANGES_ALLOWED = 0.15;

function numbered(values: Iterable<unknown>): Int32Array {
  const numbers = new Map<unknown, number>();
  return Int32Array.from(values, (value) => numbers.getOrInsert(value, numbers.size));
}

function tally(values: Iterable<number>): number[] {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts.values()];
}

/** The chance that two of these labels differ. */
function diversity(labels: ArrayLike<number> & Iterable<number>): number {
  return 1 - sum(tally(labels).map((count) => count * (count - 1))) / (labels.length * (labels.length - 1));
}

/** Whether the groups are like people: each keeps to one label, and they are more than the label under another name. */
function areLikePeople(groups: readonly number[][], targets: Float64Array): boolean {
  const repeated = groups.filter((rows) => rows.length > 1);
  if (repeated.length < DEFAULT_FOLDS) return false;
  const expected = (targets.length - groups.length) * diversity(targets);
  const changes = sum(repeated.map((rows) => (rows.length - 1) * diversity(rows.map((row) => targets[row]))));
  if (expected < CHANGES_EXPECTED || changes > CHANGES_ALLOWED * expected) return false;
  const sharedLabels = tally(repeated.map(([row]) => targets[row])).filter((count) => count > 1);
  // A fine measure may differ for every person.
  return sharedLabels.length > 1 || !targets.every(Number.isInteger);
}

/** Of the clues that are like people, the one with the fewest groups: a novelist, and not her novels. */
export function guessAuthors({ clues, label, targets }: Evidence): Authorship | undefined {
  const own = clues.get(fieldClue(label));
  const rows = range(targets.length);
  let best: Authorship | undefined;
  let fewest = rows.length;
  for (const [clue, hashes] of clues) {
    if (hashes.every((hash, row) => hash === own?.[row])) continue;
    const authors = numbered(Array.from(hashes, (hash, row) => hash || row + 0.5));
    const groups = groupRows(rows, authors);
    if (groups.length >= fewest || !areLikePeople(groups, targets)) continue;
    best = { authors, authorNames: [], guessedFrom: clue };
    fewest = groups.length;
  }
  return best;
}

/** An id that comes again is often the writer's, whatever the labels. */
function authorsByIds(ids: readonly string[]): Authorship | undefined {
  const { size } = new Set(ids);
  if (size < DEFAULT_FOLDS || size === ids.length) return undefined;
  return { authors: numbered(ids), authorNames: [], guessedFrom: 'the id' };
}

/** Numbers each row's author. Keeping too many texts together only lowers a figure, so a doubtful clue is followed. */
export function findAuthors(
  writers: readonly (string | undefined)[],
  ids: readonly string[],
  evidence: Evidence,
): Authorship {
  const named = new LabelIndex();
  const known = writers.map((name) => (name === undefined ? -1 : named.idOf(name)));
  const guessed = named.names.length === 0 && (guessAuthors(evidence) ?? authorsByIds(ids));
  if (guessed) return guessed;
  let unnamed = named.names.length;
  return {
    authors: Int32Array.from(known, (author) => (author < 0 ? unnamed++ : author)),
    authorNames: named.names,
  };
}
