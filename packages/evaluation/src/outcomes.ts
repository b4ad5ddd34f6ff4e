import {
  argmax,
  type DetectLanguage,
  MIN_WORDS,
  probabilitiesOf,
  profileWords,
  Screen,
  type Screening,
  screenLanguages,
  softmax,
  sum,
} from '@stylome/core';
import type { Dataset } from './dataset.js';
import { groupBy, mean, meanOfLists } from './groups.js';
import type { Outcome } from './metrics/outcome.js';
import type { ValidatedSplit } from './validate.js';

export interface Outcomes {
  /** In the corpus's order. */
  readonly documents: readonly Outcome[];
  /** An author with two classes counts once for each. */
  readonly authors: readonly Outcome[];
}

export interface ScreenOptions {
  readonly language?: string;
  readonly detectLanguage?: DetectLanguage;
}

interface Judged extends Screening {
  readonly row: number;
  readonly scores: readonly number[];
  readonly split: ValidatedSplit;
  readonly trainingMean: number;
}

/** One outcome from one document, or from all of an author's. */
function outcomeOf(dataset: Dataset, judged: readonly Judged[]): Outcome {
  const [{ row, trainingMean }] = judged;
  const usable = judged.filter(({ abstention }) => !abstention || abstention.cause === 'short');
  const answered = sum(usable.map((one) => dataset.words[one.row])) >= MIN_WORDS;
  const base = { row, author: dataset.authors[row], trainingMean, answered };
  if (dataset.classCount === 0) {
    const truth = mean(judged.map((one) => dataset.targets[one.row]));
    return { ...base, truth, predicted: mean(judged.map(({ scores }) => scores[0])), probabilities: [] };
  }
  // An author can be in several folds of a random split, and each has its own scaling.
  const bySplit = [...groupBy(judged, ({ split }) => split)].map(([{ scaling }, part]) =>
    probabilitiesOf(meanOfLists(part.map(({ scores }) => scores)), scaling, judged.length),
  );
  const probabilities =
    bySplit.length === 1
      ? bySplit[0]
      : softmax(meanOfLists(bySplit.map((shares) => shares.map((share) => Math.log(share + 1e-300)))));
  return { ...base, truth: dataset.targets[row], predicted: argmax(probabilities), probabilities };
}

/** With no `screen`, only texts that are too short count as unanswered. */
export async function collectOutcomes(
  dataset: Dataset,
  splits: readonly ValidatedSplit[],
  screen?: ScreenOptions,
): Promise<Outcomes> {
  const { excerpts, words, targets, authors, classCount } = dataset;
  const checked: Judged[] = [];
  for (const split of splits) {
    const profile = screen && profileWords(Array.from(split.train, (row) => excerpts[row]));
    const gate = profile && new Screen(profile);
    const trainingMean = mean(Array.from(split.train, (row) => targets[row]));
    for (const { row, scores } of split.heldOut) {
      const { abstention, unfamiliar } = gate?.check(excerpts[row], words[row]) ?? {};
      checked.push({ row, scores, split, trainingMean, abstention, unfamiliar });
    }
  }
  const judged = await screenLanguages(checked, screen?.language, screen?.detectLanguage);
  judged.sort((a, b) => a.row - b.row);
  const byAuthor = groupBy(
    judged,
    ({ row }) => authors[row] + (classCount > 0 ? targets[row] / classCount : 0),
  );
  return {
    documents: judged.map((one) => outcomeOf(dataset, [one])),
    authors: Array.from(byAuthor.values(), (part) => outcomeOf(dataset, part)),
  };
}
