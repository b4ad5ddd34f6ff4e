import {
  type Calibration,
  type Extractor,
  fitPipeline,
  type Measurement,
  type Model,
  type PipelineSpec,
  pick,
  pluginUses,
  probabilitiesOf,
  profileWords,
  type Registry,
  TOKENISER_VERSION,
} from '@stylome/core';
import { fitScaling } from './calibrate.js';
import type { Dataset, DropCounts } from './dataset.js';
import {
  chanceLevel,
  chooseRows,
  countAuthors,
  type EvaluateOptions,
  type Evaluation,
  evaluateDataset,
  type Figures,
} from './evaluate.js';
import { measureErrorRates } from './shares.js';
import {
  authorFolds,
  DEFAULT_FOLDS,
  DEFAULT_SEED,
  isLearnable,
  isTestable,
  rowsByAuthor,
  splitsOf,
} from './splits.js';
import { type ValidatedSplit, withoutRepeats } from './validate.js';

export interface TrainOptions extends Omit<EvaluateOptions, 'split' | 'calibrate'> {
  /** False skips the validation on unseen authors, and with it calibration and the card's figure. */
  readonly validate?: boolean;
  /** The corpus's source and terms, for the card. */
  readonly notice?: string;
}

export interface Training {
  readonly model: Model;
  /** Absent if it was skipped, or the corpus has too few authors. */
  readonly evaluation?: Evaluation;
  readonly dropped: DropCounts;
}

export function measurementOf({ task, document }: Figures, protocol: string): Measurement {
  return task === 'classify'
    ? {
        protocol,
        metric: 'balancedAccuracy',
        value: document.balancedAccuracy,
        interval: document.intervals.balancedAccuracy,
        baseline: chanceLevel(document),
      }
    : {
        protocol,
        metric: 'meanAbsoluteError',
        value: document.meanAbsoluteError,
        interval: document.intervals.meanAbsoluteError,
        baseline: document.baselines.mean,
      };
}

function calibrate(
  dataset: Dataset,
  splits: readonly ValidatedSplit[],
  spec: PipelineSpec,
  seed: number,
): Calibration | null {
  const heldOut = splits.flatMap((split) => split.heldOut);
  const scaling = fitScaling(dataset, heldOut, spec.threshold);
  if (!scaling) return null;
  const judged = heldOut.map(({ row, scores }) => ({
    author: dataset.authors[row],
    truth: dataset.targets[row],
    probabilities: probabilitiesOf(scores, scaling),
  }));
  return { ...scaling, errorRates: measureErrorRates(judged, dataset.classCount, seed) };
}

/** As many folds as were asked for and the authors allow; 0 if some fold would leave nothing to learn from. */
function possibleFolds(
  dataset: Dataset,
  rows: Int32Array,
  { folds = DEFAULT_FOLDS, seed = DEFAULT_SEED }: TrainOptions,
): number {
  const count = Math.min(folds, rowsByAuthor(dataset, rows).length);
  const splits = splitsOf(rows, authorFolds(dataset, rows, count, seed));
  const learnable = splits.every((split) => isLearnable(dataset, withoutRepeats(dataset, split)));
  return learnable && splits.some((split) => isTestable(dataset, split)) ? count : 0;
}

/** Validates a pipeline on unseen authors, and then fits it on the whole corpus. */
export async function trainOnDataset(
  dataset: Dataset,
  spec: PipelineSpec,
  { extractor, registry }: { extractor: Extractor; registry: Registry },
  options: TrainOptions,
): Promise<Training> {
  const { seed = DEFAULT_SEED } = options;
  const rows = chooseRows(dataset, options);
  const folds = options.validate === false ? 0 : possibleFolds(dataset, rows, options);
  const validated = folds > 0 ? await evaluateDataset(dataset, spec, { ...options, folds }) : undefined;
  const evaluation = validated?.evaluation;
  const { vocabulary, transforms, scorer } = await fitPipeline(dataset, rows, spec, registry, seed);
  const { kept } = vocabulary;
  const model: Model = {
    spec,
    label: dataset.label,
    classes: dataset.classes,
    tokeniserVersion: TOKENISER_VERSION,
    plugins: pluginUses(spec, extractor, registry),
    keys: Int32Array.from(
      { length: 2 * kept.length },
      (_, half) => dataset.keys[2 * kept[half >> 1] + (half & 1)],
    ),
    packOf: pick(dataset.layout.packOf, kept),
    transforms: transforms.map((transform) => transform.state()),
    learner: scorer.state(),
    calibration: validated ? calibrate(dataset, validated.splits, spec, seed) : null,
    profile: profileWords(Array.from(rows, (row) => dataset.excerpts[row])),
    card: {
      documents: rows.length,
      authors: countAuthors(dataset, rows),
      classSizes: dataset.classes.map(
        (_, index) => rows.filter((row) => dataset.targets[row] === index).length,
      ),
      results: evaluation ? [measurementOf(evaluation, evaluation.protocol)] : [],
      beatsChance: evaluation?.beatsChance ?? null,
      notice: options.notice,
    },
  };
  return { model, evaluation, dropped: evaluation?.dropped ?? dataset.dropped };
}
