import type { PipelineSpec } from '@stylome/core';
import type { Dataset } from '../dataset.js';
import type { Split } from '../splits.js';
import { sharesAuthors, validate, withoutRepeats } from '../validate.js';
import { measureFolds } from './measure.js';
import { mergeDatasets } from './merge.js';
import { allRows, type FoldProtocol, splitsFor } from './protocols.js';
import type { Transfer } from './results.js';
import type { Workbench } from './workbench.js';

/** The cell's last corpus is tested, and the others are trained on. */
export interface TransferWork {
  readonly spec: PipelineSpec;
  /** For each corpus, a number that it has in common with those whose authors it shares. */
  readonly circles: readonly number[];
  /** Makes the folds if some author is on both sides. */
  readonly protocol: FoldProtocol;
}

/** Tests each fold of authors in one corpus, after training on everyone else in the other. */
function commonFolds(
  dataset: Dataset,
  { train, test }: Split,
  protocol: FoldProtocol,
  seed: number,
): Split[] {
  const { authors } = dataset;
  return splitsFor(dataset, protocol, seed, test).map((fold) => {
    const tested = new Set(Array.from(fold.test, (row) => authors[row]));
    return { train: train.filter((row) => !tested.has(authors[row])), test: fold.test };
  });
}

export async function transfer(
  { spec, circles, protocol }: TransferWork,
  bench: Workbench,
): Promise<Omit<Transfer, 'train' | 'test'>> {
  const parts = await Promise.all(circles.map((_, corpus) => bench.dataset(spec, corpus)));
  const dataset = mergeDatasets(parts, circles, spec);
  const rows = allRows(dataset);
  const cut = rows.length - parts[parts.length - 1].ids.length;
  const whole = { train: rows.slice(0, cut), test: rows.slice(cut) };
  const common = sharesAuthors(dataset, whole);
  const splits = common ? commonFolds(dataset, whole, protocol, bench.seed) : [whole];
  const validated = await validate(dataset, splits, spec, bench);
  const words = common ? `another corpus, ${splits.length} common folds of unseen authors` : 'another corpus';
  const { measured } = await measureFolds(dataset, validated, spec, words, bench);
  const named = parts[parts.length - 1].authorNames.length > 0;
  return {
    ...measured,
    authors: named ? measured.authors : null,
    sharedTexts: cut - withoutRepeats(dataset, whole).length,
  };
}
