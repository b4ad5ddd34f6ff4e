import {
  argmax,
  type DetectLanguage,
  MIN_WORDS,
  pick,
  probabilitiesOf,
  profileWords,
  Screen,
  type Screening,
  screenLanguages,
  softmax,
} from '@stylome/core';
import type { Dataset } from './dataset.js';
import { mean, meanOfLists } from './groups.js';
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

/** An author can be in several folds of a random split, and each has its own scaling. */
function pooledProbabilities(judged: readonly Judged[]): number[] {
  if (judged.length === 1) return probabilitiesOf(judged[0].scores, judged[0].split.scaling);
  const bySplit = [...Map.groupBy(judged, ({ split }) => split)].map(([{ scaling }, part]) =>
    probabilitiesOf(meanOfLists(part.map(({ scores }) => scores)), scaling, judged.length),
  );
  return bySplit.length === 1
    ? bySplit[0]
    : softmax(meanOfLists(bySplit.map((shares) => shares.map((share) => Math.log(share + 1e-300)))));
}

/** One outcome from one document, or from all of an author's. */
function outcomeOf({ authors, targets, words, classCount }: Dataset, judged: readonly Judged[]): Outcome {
  const { row, trainingMean } = judged[0];
  let usableWords = 0;
  for (const one of judged)
    if (!one.abstention || one.abstention.cause === 'short') usableWords += words[one.row];
  const probabilities = classCount > 0 ? pooledProbabilities(judged) : [];
  return {
    row,
    author: authors[row],
    trainingMean,
    answered: usableWords >= MIN_WORDS,
    truth: classCount > 0 ? targets[row] : mean(judged.map((one) => targets[one.row])),
    predicted: classCount > 0 ? argmax(probabilities) : mean(judged.map(({ scores }) => scores[0])),
    probabilities,
  };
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
    const trainingMean = mean(pick(targets, split.train));
    for (const { row, scores } of split.heldOut) {
      const { abstention, unfamiliar } = gate?.check(excerpts[row], words[row]) ?? {};
      checked.push({ row, scores, split, trainingMean, abstention, unfamiliar });
    }
  }
  const judged = await screenLanguages(checked, screen?.language, screen?.detectLanguage);
  judged.sort((a, b) => a.row - b.row);
  const byAuthor = Map.groupBy(
    judged,
    ({ row }) => authors[row] + (classCount > 0 ? targets[row] / classCount : 0),
  );
  return {
    documents: judged.map((one) => outcomeOf(dataset, [one])),
    authors: Array.from(byAuthor.values(), (part) => outcomeOf(dataset, part)),
  };
}
