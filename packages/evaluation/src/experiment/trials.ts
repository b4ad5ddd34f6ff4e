import type { PipelineSpec, Step } from '@stylome/core';
import { type Dataset, examplesOf } from '../dataset.js';
import { describeProtocol } from '../evaluate.js';
import { mean } from '../groups.js';
import { COUNTS_PER_CLASS, countDecision } from '../metrics/counts.js';
import { collectOutcomes } from '../outcomes.js';
import { minCountCaution, streamCaution } from '../cautions.js';
import { validate, withoutRepeats } from '../validate.js';
import { measureFolds, measureRepeats, measureStream, totalsOf } from './measure.js';
import {
  allRows,
  asProtocol,
  innerProtocol,
  protocolWords,
  type StreamProtocol,
  splitsFor,
  streamRows,
} from './protocols.js';
import type { StudyProtocol } from './schema.js';
import { type Scored, valueOf } from './scores.js';
import type { Workbench } from './workbench.js';

export interface ScoreWork {
  readonly protocol: StudyProtocol;
  readonly spec: PipelineSpec;
  /** For nested tuning: the pipeline for each split, in place of `spec`. */
  readonly chosen?: readonly PipelineSpec[];
}

export interface SweepWork {
  readonly protocol: StudyProtocol;
  readonly spec: PipelineSpec;
  /** Each takes the place of the pipeline's own. */
  readonly learners: readonly Step[];
  /** Use only the training rows of this split of the protocol. */
  readonly within?: number;
}

async function scoreStream(
  { spec, chosen }: ScoreWork,
  protocol: StreamProtocol,
  bench: Workbench,
): Promise<Scored> {
  const used = chosen?.[0] ?? spec;
  const dataset = await bench.dataset(used);
  const { layout, minCounts } = dataset;
  const rows = streamRows(dataset, protocol, bench.seed);
  const replayed = await bench.replay({
    examples: examplesOf(dataset),
    rows,
    spec: used,
    learners: [used.learner],
  });
  const from = chosen ? splitsFor(dataset, protocol, bench.seed)[0].train.length : 0;
  const counts = minCounts.filter(
    (count, pack) => count > 0 && used.features.some(({ id }) => id === layout.packs[pack].id),
  );
  const described = {
    protocol: `${protocolWords(protocol)}${chosen ? ', second half' : ''}`,
    cautions: [...counts.slice(0, 1).map(minCountCaution), streamCaution(dataset.authorNames.length > 0)],
  };
  return measureStream(dataset, { ...replayed, rows, from }, described, bench);
}

/** One pipeline under one protocol, in full. */
export async function score(work: ScoreWork, bench: Workbench): Promise<Scored> {
  const { protocol, spec, chosen } = work;
  if (protocol.split === 'stream') return scoreStream(work, protocol, bench);
  const dataset = await bench.dataset(spec);
  const splits = splitsFor(dataset, protocol, bench.seed);
  const options = { ...bench, calibrate: protocol.split !== 'repeated' };
  const validated = chosen
    ? await Promise.all(
        chosen.map(
          async (own, fold) => (await validate(await bench.dataset(own), [splits[fold]], own, options))[0],
        ),
      )
    : await validate(dataset, splits, spec, options);
  if (protocol.split !== 'repeated')
    return measureFolds(
      dataset,
      validated,
      spec,
      describeProtocol(dataset, validated, asProtocol(protocol)),
      bench,
    );
  return measureRepeats(dataset, validated, protocolWords(protocol), bench);
}

async function sweepStream(
  dataset: Dataset,
  rows: Int32Array,
  { spec, learners }: SweepWork,
  bench: Workbench,
): Promise<number[]> {
  const replayed = await bench.replay({ examples: examplesOf(dataset), rows, spec, learners });
  return replayed.predictions.map((predictions) => {
    const totals = Array.from({ length: COUNTS_PER_CLASS * dataset.classCount }, () => 0);
    for (let at = 0; at < rows.length; at++)
      countDecision(totals, dataset.targets[rows[at]], predictions[at]);
    return valueOf(totals, bench.metric);
  });
}

/** The bare value for each learner, with no interval. */
export async function sweep(work: SweepWork, bench: Workbench): Promise<number[]> {
  const { spec, learners, within } = work;
  const { seed, metric } = bench;
  const dataset = await bench.dataset(spec);
  const outer = within === undefined ? undefined : splitsFor(dataset, work.protocol, seed)[within];
  if (work.protocol.split === 'stream')
    return sweepStream(dataset, outer?.train ?? streamRows(dataset, work.protocol, seed), work, bench);
  const rows = outer ? withoutRepeats(dataset, outer) : allRows(dataset);
  const protocol = outer ? innerProtocol(dataset, work.protocol, rows) : work.protocol;
  const splits = splitsFor(dataset, protocol, seed, rows);
  return Promise.all(
    learners.map(async (learner) => {
      const validated = await validate(dataset, splits, { ...spec, learner }, { ...bench, calibrate: false });
      const parts = protocol.split === 'repeated' ? validated.map((split) => [split]) : [validated];
      const outcomes = await Promise.all(parts.map((part) => collectOutcomes(dataset, part)));
      return mean(outcomes.map(({ documents }) => valueOf(totalsOf(documents, dataset), metric)));
    }),
  );
}

/** How many splits the protocol makes, which a field may decide. */
export async function countSplits({ protocol, spec }: ScoreWork, bench: Workbench): Promise<number> {
  return splitsFor(await bench.dataset(spec), protocol, bench.seed).length;
}
