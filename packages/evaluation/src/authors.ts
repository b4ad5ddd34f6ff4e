import { type AuthorClues, fieldClue, groupRows, LabelIndex, pick, range, sum } from '@stylome/core';
import { DEFAULT_FOLDS } from './splits.js';

export interface Authorship {
  readonly authors: Int32Array;
  /** By author number. Rows with no author have the numbers after these. */
  readonly authorNames: readonly string[];
  /** In a corpus that names no authors, the clue that stands in for them. */
  readonly guessedFrom?: string;
}

interface Evidence {
  readonly ids: readonly string[];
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

interface Grouping extends Authorship {
  readonly groups: readonly number[][];
}

function groupingOf(values: Iterable<unknown>, guessedFrom?: string): Grouping {
  const authors = numbered(values);
  return { authors, authorNames: [], guessedFrom, groups: groupRows(range(authors.length), authors) };
}

/** The finer grouping with its groups joined as the coarser has them; undefined if the two cut across each other. */
function widened(finer: Grouping, { authors, guessedFrom }: Grouping): Grouping | undefined {
  const split = finer.groups.filter((rows) => rows.some((row) => authors[row] !== authors[rows[0]]));
  if (split.length > CHANGES_ALLOWED * finer.groups.filter((rows) => rows.length > 1).length)
    return undefined;
  return groupingOf(
    Array.from(finer.authors, (group) => authors[finer.groups[group][0]]),
    guessedFrom,
  );
}

function areCut({ ids, works }: Evidence): boolean {
  return works.some((work, row) => work !== ids[row]);
}

/**
 * Starts from the finest clue that is like people, and widens it by any that holds its groups whole: from a
 * novel to its novelist, but not from a writer to the forums that she posts in.
 */
export function unnamedAuthors(evidence: Evidence): Authorship {
  const { clues, label, targets } = evidence;
  const cut = areCut(evidence);
  const byWorks = groupingOf(evidence.works, cut ? 'the text or row that they come from' : 'the id');
  const single = cut ? byWorks : groupingOf(targets.keys());
  // A work's many passages are one piece of evidence.
  const firsts = single.groups.map(([row]) => row);
  const labels = pick(targets, firsts);
  const fits = ({ authors, groups }: Grouping): boolean =>
    areLikePeople(cut ? groupRows(range(firsts.length), pick(authors, firsts)) : groups, labels);
  const own = clues.get(fieldClue(label));
  const candidates = [byWorks].filter(fits);
  for (const [clue, hashes] of clues) {
    if (hashes.every((hash, row) => hash === own?.[row])) continue;
    const grouping = groupingOf(
      Array.from(hashes, (hash, row) => hash || row + 0.5),
      clue,
    );
    if (fits(grouping)) candidates.push(grouping);
  }
  let best = single;
  for (const wider of candidates.sort((a, b) => b.groups.length - a.groups.length))
    if (wider.groups.length < best.groups.length) best = widened(best, wider) ?? best;
  // An id that comes again is often the writer's, whatever the labels.
  const repeats = byWorks.groups.length >= DEFAULT_FOLDS && byWorks.groups.length < targets.length;
  const { authors, guessedFrom } = best === single && repeats ? byWorks : best;
  return { authors, authorNames: [], guessedFrom };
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
