import { sum } from '@stylome/core';
import { mean } from '../groups.js';
import { unitsByAuthor } from './bootstrap.js';
import { COUNTS_PER_CLASS, countDecision, type DecisionMetrics, decisionMetrics } from './counts.js';
import type { Outcome } from './outcome.js';
import { auc } from './ranking.js';

export interface ReliabilityBin {
  readonly count: number;
  readonly confidence: number;
  readonly accuracy: number;
}

export interface CoveragePoint {
  readonly minConfidence: number;
  readonly coverage: number;
  readonly accuracy: number | null;
}

/** The accuracy of always giving the commonest class, and of repeating the label before. */
export interface Baselines {
  readonly majority: number;
  readonly previousLabel: number;
}

/** The headline figures force a decision on everything. */
export interface ClassificationMetrics extends DecisionMetrics {
  readonly count: number;
  readonly auc: number | null;
  /** The top label's, over ten bins of equal width. */
  readonly calibrationError: number;
  /** The share for which `predict` would answer, and the accuracy on those. */
  readonly coverage: number;
  readonly accuracyWhenAnswering: number | null;
  /** `confusion[true][predicted]`. */
  readonly confusion: readonly (readonly number[])[];
  readonly baselines: Baselines;
  readonly reliability: readonly ReliabilityBin[];
  readonly accuracyByCoverage: readonly CoveragePoint[];
}

const CONFIDENCE_LEVELS = [0, 0.6, 0.7, 0.8, 0.9];

function confidenceOf({ probabilities, predicted }: Outcome): number {
  return probabilities[predicted];
}

function accuracyOf(outcomes: readonly Outcome[]): number {
  return outcomes.filter(({ truth, predicted }) => truth === predicted).length / outcomes.length;
}

function reliabilityBins(outcomes: readonly Outcome[]): ReliabilityBin[] {
  return [...Map.groupBy(outcomes, (outcome) => Math.min(9, Math.floor(10 * confidenceOf(outcome)))).values()]
    .map((bin) => ({ count: bin.length, confidence: mean(bin.map(confidenceOf)), accuracy: accuracyOf(bin) }))
    .sort((a, b) => a.confidence - b.confidence);
}

function coverageAt(outcomes: readonly Outcome[], minConfidence: number): CoveragePoint {
  const kept = outcomes.filter((outcome) => outcome.answered && confidenceOf(outcome) >= minConfidence);
  return {
    minConfidence,
    coverage: kept.length / outcomes.length,
    accuracy: kept.length > 0 ? accuracyOf(kept) : null,
  };
}

/** `outcomes` are in the corpus's order. */
export function classificationMetrics(
  outcomes: readonly Outcome[],
  classes: readonly string[],
  seed: number,
): ClassificationMetrics {
  const confusion = classes.map(() => classes.map(() => 0));
  for (const { truth, predicted } of outcomes) confusion[truth][predicted]++;
  const units = unitsByAuthor(outcomes, COUNTS_PER_CLASS * classes.length, (unit, { truth, predicted }) =>
    countDecision(unit, truth, predicted),
  );
  const reliability = reliabilityBins(outcomes);
  const answering = coverageAt(outcomes, 0);
  const count = outcomes.length;
  return {
    count,
    ...decisionMetrics(units, classes, seed),
    auc: auc(outcomes, classes.length),
    calibrationError:
      sum(reliability.map((bin) => bin.count * Math.abs(bin.confidence - bin.accuracy))) / count,
    coverage: answering.coverage,
    accuracyWhenAnswering: answering.accuracy,
    confusion,
    baselines: {
      majority: Math.max(...confusion.map(sum)) / count,
      previousLabel: outcomes.filter(({ truth }, at) => truth === outcomes[at - 1]?.truth).length / count,
    },
    reliability,
    accuracyByCoverage: CONFIDENCE_LEVELS.map((level) => coverageAt(outcomes, level)),
  };
}
