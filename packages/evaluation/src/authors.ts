import {
  type AuthorClues,
  fieldClue,
  groupRows,
  LabelIndex,
  maxOf,
  PASSAGE_OF,
  pick,
  range,
  sum,
} from '@stylome/core';
import { DEFAULT_FOLDS } from './splits.js';

export interface Authorship {
  readonly authors: Int32Array;
  /** By author number. Rows with no author have the numbers after these. */
  readonly authorNames: readonly string[];
  /** In a corpus that names no authors, the clue that stands in for them. */
  readonly guessedFrom?: string;
}

interface Evidence {
  readonly works: readonly string[];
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

/**
 * Of the clues that are like people, the one with the fewest groups: a novelist, and not her novels.
 * `units` numbers rows that are known to belong together, and the first of each speaks for them all.
 */
function guessAuthors({ clues, label, targets }: Evidence, units: Int32Array): Authorship | undefined {
  const firsts = groupRows(range(units.length), units).map(([row]) => row);
  const labels = pick(targets, firsts);
  const own = clues.get(fieldClue(label));
  let best: Authorship | undefined;
  let fewest = firsts.length;
  for (const [clue, hashes] of clues) {
    if (hashes.every((hash, row) => hash === own?.[row])) continue;
    const people = numbered(firsts.map((row) => hashes[row] || row + 0.5));
    const groups = groupRows(range(firsts.length), people);
    if (groups.length >= fewest || !areLikePeople(groups, labels)) continue;
    best = { authors: pick(people, units), authorNames: [], guessedFrom: clue };
    fewest = groups.length;
  }
  return best;
}

function areCut({ clues }: Evidence): boolean {
  return clues.has(fieldClue(PASSAGE_OF));
}

/** Keeping too many texts together only lowers a figure, so a doubtful clue is followed. */
export function unnamedAuthors(evidence: Evidence): Authorship {
  const works = numbered(evidence.works);
  const rows = range(works.length);
  if (areCut(evidence))
    return (
      guessAuthors(evidence, works) ?? { authors: works, authorNames: [], guessedFrom: 'the uncut text' }
    );
  // An id that comes again is often the writer's, whatever the labels.
  const count = maxOf(works) + 1;
  const byIds = count >= DEFAULT_FOLDS && count < rows.length;
  return (
    guessAuthors(evidence, rows) ??
    (byIds ? { authors: works, authorNames: [], guessedFrom: 'the id' } : { authors: rows, authorNames: [] })
  );
}

/** Numbers each row's author. Among named ones, each unnamed text is a person, and so are a work's passages. */
export function findAuthors(writers: readonly (string | undefined)[], evidence: Evidence): Authorship {
  const named = new LabelIndex();
  const known = writers.map((name) => (name === undefined ? -1 : named.idOf(name)));
  if (named.names.length === 0) return unnamedAuthors(evidence);
  const others = new Map<string | number, number>();
  const cut = areCut(evidence);
  const authors = Int32Array.from(known, (author, row) =>
    author >= 0
      ? author
      : named.names.length + others.getOrInsert(cut ? evidence.works[row] : row, others.size),
  );
  return { authors, authorNames: named.names };
}
