import {
  AuthorPool,
  InputError,
  LabelIndex,
  type Model,
  probabilitiesOf,
  type ScoredDocument,
  verdict,
} from '@stylome/core';
import { openModel } from '@stylome/node';
import { printLines, warn } from '@stylome/terminal';
import { type JobFlags, openReadingJob } from '../job.js';
import { reportingDrops } from '../left-out.js';
import { readModelFile } from '../model-file.js';
import { cardLines, cardOf, modelCautions } from '../views/card.js';
import { predictionLines, shareLines } from '../views/prediction.js';
import { printResult } from '../views/result.js';

interface PredictFlags extends JobFlags {
  readonly model: string;
  readonly by?: 'document' | 'author';
  readonly minConfidence?: number;
  readonly explain?: boolean;
  readonly top?: number;
  readonly shares?: boolean;
  readonly card?: boolean;
}

type Scored = AsyncIterable<readonly ScoredDocument[]>;

async function printShares(model: Model, batches: Scored, flags: PredictFlags): Promise<void> {
  const { DEFAULT_SEED, estimateShares } = await import('@stylome/evaluation');
  const authors = new LabelIndex();
  const judged: { author: number; probabilities: number[] }[] = [];
  let abstained = 0;
  let unnamed = 0;
  for await (const batch of batches) {
    for (const { author, scores, abstention } of batch) {
      if (author === undefined) unnamed++;
      if (abstention) abstained++;
      else
        judged.push({
          author: authors.idOf(author ?? `\0${judged.length}`),
          probabilities: probabilitiesOf(scores, model.calibration),
        });
    }
  }
  const shares = estimateShares(model, judged, flags.seed ?? DEFAULT_SEED);
  const cautions = [
    "The correction assumes that these texts are like the model's training corpus in genre and period.",
  ];
  if (unnamed > 0)
    cautions.push(
      `${unnamed} documents name no author. If some have the same one, the intervals are too narrow.`,
    );
  if (shares.every(({ interval: [low, high] }) => high - low === 1)) {
    cautions.unshift(
      'These shares are unknown: there are under ten authors, the model is too weak, or the texts score unlike any mix of its classes.',
    );
  }
  await printResult({ documents: judged.length, abstained, shares, cautions }, flags, shareLines);
}

async function* byAuthor(batches: Scored): Scored {
  const pool = new AuthorPool();
  let unnamed = 0;
  for await (const batch of batches) {
    for (const scored of batch) {
      pool.add(scored);
      if (scored.author === undefined) unnamed++;
    }
  }
  if (unnamed > 0) warn(`${unnamed} documents name no author, and each is judged alone.`);
  yield pool.authors();
}

async function printVerdicts(model: Model, scored: Scored, flags: PredictFlags): Promise<void> {
  const doubt = model.card.beatsChance === false ? { warning: 'the model does not beat chance' } : undefined;
  let first = true;
  for await (const batch of flags.by === 'author' ? byAuthor(scored) : scored) {
    const predictions = batch.map((one) => verdict(model, one, flags.minConfidence));
    await printLines(
      flags.json
        ? predictions.map((one) => JSON.stringify(doubt ? { ...one, ...doubt } : one))
        : predictionLines(predictions, first),
    );
    first &&= batch.length === 0;
  }
}

function assertCompatible({ by, explain, shares, minConfidence }: PredictFlags): void {
  if (by === 'author' && explain)
    throw new InputError(
      '--explain works on documents. To explain an author, use --join-authors in place of --by author.',
    );
  if (shares && (by === 'author' || minConfidence)) {
    throw new InputError(
      '--shares estimates the share of documents from all of them: leave out --by and --min-confidence.',
    );
  }
}

export async function predict(paths: string[], flags: PredictFlags): Promise<void> {
  assertCompatible(flags);
  if (paths.length === 0 && process.stdin.isTTY && !flags.card)
    throw new InputError('Name a file to predict, or pipe text in.');
  const { runtime, source, settings } = await openReadingJob(paths.length > 0 ? paths : ['-'], flags);
  const opened = await openModel(runtime, await readModelFile(flags.model), flags.model);
  const { model } = opened;
  if (flags.card)
    return printResult({ ...cardOf(model), cautions: modelCautions(model) }, flags, () => cardLines(model));
  if (model.classes.length === 0 && (flags.minConfidence || flags.shares))
    throw new InputError(
      `--min-confidence and --shares need classes, and this model predicts "${model.label}" as a number.`,
    );
  for (const caution of modelCautions(model)) warn(caution);

  const options = { explain: flags.explain ? (flags.top ?? 10) : undefined };
  await reportingDrops((onDropped) => {
    const scored = opened.score(source, options, { onProgress: settings.onRead, onDropped });
    return (flags.shares ? printShares : printVerdicts)(model, scored, flags);
  });
}
