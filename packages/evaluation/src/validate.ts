import { InputError, type PipelineSpec, pick, type ScoreScaling, sum } from '@stylome/core';
import { fitScaling, type HeldOutScores } from './calibrate.js';
import { type Dataset, examplesOf } from './dataset.js';
import { flagsOf } from './membership.js';
import type { RunSplit } from './split-job.js';
import {
  authorFolds,
  DEFAULT_FOLDS,
  isLearnable,
  isTestable,
  randomFolds,
  rowsByAuthor,
  type Split,
  splitsOf,
} from './splits.js';

export interface ValidationOptions {
  readonly run: RunSplit;
  readonly seed: number;
  /** False leaves out calibration where it cannot change a decision, which saves the inner folds. */
  readonly calibrate?: boolean;
  readonly onProgress?: (done: number, total: number) => void;
}

export interface ValidatedSplit extends Split {
  readonly heldOut: readonly HeldOutScores[];
  /** Fitted inside the training rows. */
  readonly scaling: ScoreScaling | null;
  /** Training rows left out because their text is also in the test rows. */
  readonly repeats: number;
}

const INNER_FOLDS = DEFAULT_FOLDS - 1;
/** More held-out authors than this barely improve three fitted numbers. */
const ENOUGH_AUTHORS = 400;

export function sharesAuthors({ authors }: Dataset, { train, test }: Split): boolean {
  const tested = flagsOf(pick(authors, test));
  return train.some((row) => tested[authors[row]]);
}

export function withoutRepeats({ textIds }: Dataset, { train, test }: Split): Int32Array {
  const tested = flagsOf(pick(textIds, test));
  return train.filter((row) => !tested[textIds[row]]);
}

function assertLearnable(dataset: Dataset, train: Int32Array, fold: number): void {
  if (isLearnable(dataset, train)) return;
  const all = Int32Array.from(dataset.targets.keys());
  const sizes = dataset.classes.map((name, index) => {
    const rows = all.filter((row) => dataset.targets[row] === index);
    return `${name}: ${rowsByAuthor(dataset, rows).length}`;
  });
  throw new InputError(
    `Without fold ${fold + 1} and the texts that repeat it, ${train.length} documents are left to train on, with ` +
      `fewer than two values of "${dataset.label}". Each class needs two authors or more, with texts of their own` +
      `${sizes.length > 0 ? ` (authors in ${sizes.join(', ')})` : ''}.`,
  );
}

/** True for the usual cross-validation by author, whose other folds can serve as inner folds. */
function formAuthorFolds(dataset: Dataset, splits: readonly Split[]): boolean {
  if (splits.length <= 2 || splits.length > DEFAULT_FOLDS) return false;
  const tested = Int32Array.from(splits.flatMap(({ test }) => [...test]));
  const flags = flagsOf(tested);
  return (
    sum(flags) === tested.length &&
    splits.every(
      (split) =>
        split.train.length + split.test.length === tested.length &&
        split.train.every((row) => flags[row]) &&
        !sharesAuthors(dataset, split),
    )
  );
}

/** Folds of authors, unless each class is one person's, as in attribution: then those would test nothing. */
function innerSplits(dataset: Dataset, train: Int32Array, count: number, seed: number): Split[] {
  const byAuthor = splitsOf(train, authorFolds(dataset, train, count, seed));
  return byAuthor.some((split) => isTestable(dataset, split))
    ? byAuthor
    : splitsOf(train, randomFolds(dataset, train, count, seed));
}

/** Scores each split's test rows. Whatever is fitted for a split, calibration included, sees only its training rows. */
export async function validate(
  dataset: Dataset,
  splits: readonly Split[],
  spec: PipelineSpec,
  { run, seed, calibrate = true, onProgress }: ValidationOptions,
): Promise<ValidatedSplit[]> {
  const examples = examplesOf(dataset);
  const progress = { done: 0, total: 0 };
  async function score(train: Int32Array, test: Int32Array): Promise<HeldOutScores[]> {
    if (!isLearnable(dataset, train)) return [];
    progress.total++;
    const scores = await run({ examples, train, test, spec, seed });
    onProgress?.(++progress.done, progress.total);
    return Array.from(test, (row, at) => ({ row, scores: scores[at] }));
  }

  // A fit without folds i and j serves as an inner fold of both, which halves the work.
  const pairs = new Map<string, Promise<HeldOutScores[]>>();
  async function scoreOtherFold(outer: number, inner: number): Promise<HeldOutScores[]> {
    const [first, second] = [Math.min(outer, inner), Math.max(outer, inner)];
    const key = `${first} ${second}`;
    if (!pairs.has(key)) {
      const test = Int32Array.from([...splits[first].test, ...splits[second].test]);
      pairs.set(key, score(withoutRepeats(dataset, { train: splits[first].train, test }), test));
    }
    const both = (await pairs.get(key)) as HeldOutScores[];
    return inner === first ? both.slice(0, splits[first].test.length) : both.slice(splits[first].test.length);
  }

  const paired = formAuthorFolds(dataset, splits);
  async function innerScores(outer: number, train: Int32Array): Promise<HeldOutScores[]> {
    const authors = rowsByAuthor(dataset, train).length;
    const count = paired ? splits.length - 1 : Math.min(INNER_FOLDS, authors);
    const needed = Math.ceil((count * ENOUGH_AUTHORS) / authors);
    // Neighbouring folds come first, so that pairs are shared even when few are needed.
    const others = [...splits.keys()]
      .filter((fold) => fold !== outer)
      .sort((a, b) => (a ^ outer) - (b ^ outer));
    const jobs = paired
      ? others.slice(0, needed).map((inner) => scoreOtherFold(outer, inner))
      : innerSplits(dataset, train, count, seed)
          .slice(0, needed)
          .map((split) => score(withoutRepeats(dataset, split), split.test));
    return (await Promise.all(jobs)).flat();
  }

  const trains = splits.map((split) => withoutRepeats(dataset, split));
  for (const [fold, train] of trains.entries()) assertLearnable(dataset, train, fold);
  const nested = dataset.classCount > 0 && (calibrate || spec.threshold === 'validated');
  const outerJobs = splits.map(({ test }, fold) => score(trains[fold], test));
  return Promise.all(
    splits.map(async ({ train: all, test }, fold) => {
      const train = trains[fold];
      const [heldOut, inner] = await Promise.all([outerJobs[fold], nested ? innerScores(fold, train) : []]);
      return {
        train,
        test,
        heldOut,
        scaling: fitScaling(dataset, inner, spec.threshold),
        repeats: all.length - train.length,
      };
    }),
  );
}
