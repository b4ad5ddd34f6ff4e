import {
  type Examples,
  type PipelineSpec,
  pick,
  probabilitiesOf,
  rowWeights,
  type ScoreScaling,
  sum,
} from '@stylome/core';
import { meanOfLists } from './groups.js';

/** A row's scores from a learner that had not seen its author. */
export interface HeldOutScores {
  readonly row: number;
  readonly scores: readonly number[];
}

interface Case {
  readonly scores: readonly number[];
  readonly truth: number;
  readonly weight: number;
  readonly documents: number;
}

const MOST_CASES = 5000;

/** Golden-section search for the least value of a function with one minimum. */
function minimise(loss: (x: number) => number, from: number, to: number): number {
  const ratio = (Math.sqrt(5) - 1) / 2;
  let [low, high] = [from, to];
  let inner = low + ratio * (high - low);
  let innerLoss = loss(inner);
  for (let step = 0; step < 16; step++) {
    const other = low + high - inner;
    const otherLoss = loss(other);
    const [better, worse] = otherLoss < innerLoss ? [other, inner] : [inner, other];
    if (better < worse) high = worse;
    else low = worse;
    inner = better;
    innerLoss = Math.min(innerLoss, otherLoss);
  }
  return inner;
}

/** `doubt` is the share of each target that goes to the other classes, after Platt (1999). */
function logLoss(cases: readonly Case[], scaling: ScoreScaling, doubt: number): number {
  let loss = 0;
  for (const { scores, truth, weight, documents } of cases) {
    const probabilities = probabilitiesOf(scores, scaling, documents);
    for (let index = 0; index < scores.length; index++) {
      const target = index === truth ? 1 - doubt : doubt / (scores.length - 1);
      loss -= weight * target * Math.log(Math.max(probabilities[index], 1e-300));
    }
  }
  return loss;
}

/** Offsets that put each class's mean score at 0 when all classes weigh the same. */
function centringOffsets(cases: readonly Case[]): number[] {
  const total = sum(cases.map(({ weight }) => weight));
  const present = new Set(cases.map(({ truth }) => truth));
  return cases[0].scores.map((_, index) =>
    present.has(index) ? -sum(cases.map(({ scores, weight }) => weight * scores[index])) / total : 0,
  );
}

function authorCases(cases: readonly Case[], authors: Int32Array): Case[] {
  const groups = Map.groupBy(cases.keys(), (at) => authors[at] * cases[at].scores.length + cases[at].truth);
  return [...groups.values()].map((places) => ({
    scores: meanOfLists(places.map((at) => cases[at].scores)),
    truth: cases[places[0]].truth,
    weight: sum(places.map((at) => cases[at].weight)),
    documents: places.length,
  }));
}

function thinned(cases: readonly Case[]): Case[] {
  const step = Math.ceil(cases.length / MOST_CASES);
  return cases.filter((_, at) => at % step === 0);
}

const FEWEST_AUTHORS = 3;

/** A class of one or two authors would weigh as much as any other, and its noise would move every boundary. */
function withoutRareClasses(
  { targets, authors }: Examples,
  heldOut: readonly HeldOutScores[],
): readonly HeldOutScores[] {
  const common = [...Map.groupBy(heldOut, ({ row }) => targets[row])]
    .filter(([, members]) => new Set(members.map(({ row }) => authors[row])).size >= FEWEST_AUTHORS)
    .map(([target]) => target);
  return common.length < 2 ? heldOut : heldOut.filter(({ row }) => common.includes(targets[row]));
}

/**
 * Fits the step from scores to probabilities, with all classes equally likely beforehand.
 * Null if the held-out rows have fewer than two classes.
 */
export function fitScaling(
  examples: Examples,
  all: readonly HeldOutScores[],
  threshold: PipelineSpec['threshold'],
): ScoreScaling | null {
  const heldOut = withoutRareClasses(examples, all);
  const rows = heldOut.map(({ row }) => row);
  const targets = pick(examples.targets, rows);
  const authors = pick(examples.authors, rows);
  if (examples.classCount === 0 || new Set(targets).size < 2) return null;
  const weights = rowWeights('authors', { targets, authors, classCount: examples.classCount });
  const cases = heldOut.map(
    ({ scores }, at): Case => ({ scores, truth: targets[at], weight: weights[at], documents: 1 }),
  );
  const offsets = threshold === 'validated' ? centringOffsets(cases) : cases[0].scores.map(() => 0);
  const byAuthor = authorCases(cases, authors);
  const doubt = 1 / (byAuthor.length + 2);

  const sample = thinned(cases);
  const sizes = Float64Array.from(sample, ({ scores }) =>
    Math.max(...scores.map((score, index) => Math.abs(score + offsets[index]))),
  ).sort();
  const usualSize = sizes[sizes.length >> 1] || 1;
  // The scale stays above 0, so calibration never reverses the learner's order.
  const scaleAt = (power: number): number => Math.exp(power) / usualSize;
  const scale = scaleAt(
    minimise(
      (power) => logLoss(sample, { offsets, scale: scaleAt(power), authorCorrelation: 1 }, doubt),
      -5,
      3,
    ),
  );
  const several = thinned(byAuthor.filter(({ documents }) => documents > 1));
  const authorCorrelation =
    several.length === 0
      ? 1
      : minimise((value) => logLoss(several, { offsets, scale, authorCorrelation: value }, doubt), 0.05, 1);
  return { offsets, scale, authorCorrelation };
}
