import { type DetectLanguage, InputError, type PipelineSpec, range } from '@stylome/core';
import { cautionsFor, languageCautions, NARROW_MARGIN } from './cautions.js';
import type { Dataset, DropCounts } from './dataset.js';
import { type ClassificationMetrics, classificationMetrics } from './metrics/classification.js';
import { type RegressionMetrics, regressionMetrics } from './metrics/regression.js';
import { collectOutcomes, type Outcomes } from './outcomes.js';
import { balancedRows, DEFAULT_SEED, isTestable, makeSplits, type Protocol, rowsByAuthor } from './splits.js';
import { sharesAuthors, type ValidatedSplit, type ValidationOptions, validate } from './validate.js';

export type Figures =
  | {
      readonly task: 'classify';
      readonly document: ClassificationMetrics;
      readonly author: ClassificationMetrics;
    }
  | { readonly task: 'regress'; readonly document: RegressionMetrics; readonly author: RegressionMetrics };

export type Evaluation = Figures & {
  readonly label: string;
  readonly documents: number;
  /** Null when the corpus names none. */
  readonly authors: number | null;
  readonly dropped: DropCounts;
  readonly protocol: string;
  readonly pipeline: PipelineSpec;
  /** Whether the whole interval, for documents, is better than guessing. */
  readonly beatsChance: boolean;
  readonly cautions: readonly string[];
};

export interface EvaluateOptions extends Protocol, Omit<ValidationOptions, 'seed'> {
  /** Use a random choice of authors, equally many from each class. */
  readonly balance?: boolean;
  readonly detectLanguage?: DetectLanguage;
}

export function figuresOf(
  { classes }: Pick<Dataset, 'classes'>,
  { documents, authors }: Outcomes,
  seed: number,
): Figures {
  return classes.length > 0
    ? {
        task: 'classify',
        document: classificationMetrics(documents, classes, seed),
        author: classificationMetrics(authors, classes, seed),
      }
    : {
        task: 'regress',
        document: regressionMetrics(documents, seed),
        author: regressionMetrics(authors, seed),
      };
}

/** The balanced accuracy of any guess that ignores the text. */
export function chanceLevel({ classes }: Pick<ClassificationMetrics, 'classes'>): number {
  return 1 / classes.filter(({ support }) => support > 0).length;
}

export function beatsChance({ task, document }: Figures): boolean {
  return task === 'classify'
    ? document.intervals.balancedAccuracy[0] > chanceLevel(document)
    : document.intervals.gainOverMean[0] > 0;
}

/**
 * In cross-validation, a chance likeness of two authors counts twice: each is tested after training on the other.
 * When labels mean nothing, the figure therefore varies about √2 times as much as resampling shows.
 */
export function marginCautions(figures: Figures, folds: number): string[] {
  if (folds < 2 || !beatsChance(figures)) return [];
  const { task, document } = figures;
  const [value, [low], chance] =
    task === 'classify'
      ? [document.balancedAccuracy, document.intervals.balancedAccuracy, chanceLevel(document)]
      : [document.gainOverMean, document.intervals.gainOverMean, 0];
  return value - Math.SQRT2 * (value - low) > chance ? [] : [NARROW_MARGIN];
}

export function chooseRows(
  dataset: Dataset,
  { balance, seed = DEFAULT_SEED }: Pick<EvaluateOptions, 'balance' | 'seed'>,
): Int32Array {
  const rows = range(dataset.ids.length);
  return balance ? balancedRows(dataset, rows, seed) : rows;
}

export function countAuthors(dataset: Dataset, rows: Int32Array): number | null {
  return dataset.authorNames.length > 0 ? rowsByAuthor(dataset, rows).length : null;
}

export function describeProtocol(
  dataset: Dataset,
  splits: readonly ValidatedSplit[],
  { split, foldsFrom }: Protocol,
): string {
  const shared = splits.some((one) => sharesAuthors(dataset, one));
  const unnamed = dataset.guessedFrom ? `authors guessed from ${dataset.guessedFrom}` : 'authors unknown';
  const authors = dataset.authorNames.length === 0 ? unnamed : shared ? 'seen authors' : 'unseen authors';
  if (foldsFrom && splits.length === 1)
    return `the ${splits[0].test.length} test documents of "${foldsFrom}", ${authors}`;
  if (foldsFrom) return `${splits.length} folds from "${foldsFrom}", ${authors}`;
  if (split === 'time') return `the latest ${splits[0].test.length} documents, ${authors}`;
  return `${splits.length} ${split === 'random' ? 'random ' : ''}folds, ${authors}`;
}

/** Cross-validates a pipeline. The splits and outcomes come back too, for those who compute more from them. */
export async function evaluateDataset(
  dataset: Dataset,
  spec: PipelineSpec,
  options: EvaluateOptions,
): Promise<{ evaluation: Evaluation; splits: ValidatedSplit[]; outcomes: Outcomes }> {
  const { seed = DEFAULT_SEED, detectLanguage } = options;
  const rows = chooseRows(dataset, options);
  const planned = makeSplits(dataset, options, rows);
  if (!planned.some((split) => isTestable(dataset, split))) {
    throw new InputError(
      `No value of "${dataset.label}" is on both sides of the split, so none can be predicted. ` +
        'Each class needs two authors or more. To tell the authors themselves apart, use --split random.',
    );
  }
  const splits = await validate(dataset, planned, spec, { ...options, seed });
  const screen = { language: spec.language, detectLanguage };
  const outcomes = await collectOutcomes(dataset, splits, screen);
  const figures = figuresOf(dataset, outcomes, seed);
  const surplus = dataset.ids.length - rows.length;
  const evaluation = {
    label: dataset.label,
    documents: rows.length,
    authors: countAuthors(dataset, rows),
    dropped: surplus > 0 ? { ...dataset.dropped, 'balancing the classes': surplus } : dataset.dropped,
    protocol: describeProtocol(dataset, splits, options),
    ...figures,
    beatsChance: beatsChance(figures),
    cautions: [
      ...marginCautions(figures, splits.length),
      ...cautionsFor(dataset, rows, splits),
      ...(await languageCautions(dataset, rows, screen)),
    ],
    pipeline: spec,
  };
  return { evaluation, splits, outcomes };
}
