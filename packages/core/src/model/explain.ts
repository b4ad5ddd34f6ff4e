import { argmax, sum } from '../arrays.js';
import type { Document } from '../contracts/document.js';
import type { ScoreParts, Scorer } from '../contracts/learning.js';
import { qualifiedName, type Span } from '../features/extractor.js';
import type { SparseVector } from '../sparse.js';
import type { Model } from './model.js';
import type { LivePipeline } from './restore.js';

export interface Contribution {
  readonly feature: string;
  /** As the pack gave it. */
  readonly value: number;
  readonly contribution: number;
  /** Offsets in the document's text. */
  readonly spans: readonly Span[];
  /** The text of the first span. */
  readonly example?: string;
}

export interface Explanation {
  /** The two likeliest classes. Absent for a number. */
  readonly for?: string;
  readonly against?: string;
  /** The log-odds of one against the other, or the predicted number. */
  readonly score: number;
  /** True for a linear model: `intercept`, `others` and the contributions then add up to `score`. */
  readonly additive: boolean;
  readonly intercept: number;
  /** The sum over the features that are not listed. */
  readonly others: number;
  /** Largest first. */
  readonly features: readonly Contribution[];
}

// Each one costs a whole scoring.
const MOST_OCCLUSIONS = 2000;

/** For a model that is not linear: how far the score falls when one value is set to 0. */
function occlude(scorer: Scorer, vector: SparseVector, output: number): ScoreParts {
  const whole = scorer.score(vector)[output];
  const values = vector.values.subarray(vector.start, vector.end);
  const parts = new Float64Array(values.length);
  const largest = [...values.keys()].sort((a, b) => Math.abs(values[b]) - Math.abs(values[a]));
  for (const entry of largest.slice(0, MOST_OCCLUSIONS)) {
    const value = values[entry];
    values[entry] = 0;
    parts[entry] = whole - scorer.score(vector)[output];
    values[entry] = value;
  }
  return { intercept: whole - sum(parts), parts };
}

export function explain(
  model: Model,
  pipeline: LivePipeline,
  document: Document,
  limit: number,
): Explanation {
  const { extractor, space, transforms, scorer } = pipeline;
  const traced = new Map(
    extractor.trace(document).map((feature) => [space.table.find(...feature.key), feature]),
  );
  const vector = space.vector(extractor.extract([document]), 0);
  for (const transform of transforms) transform.apply(vector);

  const { offsets = [], scale = 1 } = model.calibration ?? {};
  const scores = scorer.score(vector).map((score, output) => score + (offsets[output] ?? 0));
  const first = argmax(scores);
  const second = scores.length > 1 ? argmax(scores.with(first, -Infinity)) : undefined;
  const partsOf = (output: number): ScoreParts => {
    const { intercept, parts } = scorer.explain?.(vector, output) ?? occlude(scorer, vector, output);
    return { intercept: intercept + (offsets[output] ?? 0), parts };
  };
  const ahead = partsOf(first);
  const behind = second === undefined ? undefined : partsOf(second);

  const parts = ahead.parts.map((part, entry) => scale * (part - (behind?.parts[entry] ?? 0)));
  const order = [...parts.keys()]
    .filter((entry) => parts[entry] !== 0)
    .sort((a, b) => Math.abs(parts[b]) - Math.abs(parts[a]));
  const features = order.slice(0, limit).flatMap((entry): Contribution[] => {
    const feature = traced.get(vector.columns[vector.start + entry]);
    if (!feature) return [];
    const { value, spans } = feature;
    const example = spans.length > 0 ? document.text.slice(...spans[0]) : undefined;
    return [{ feature: qualifiedName(feature), value, contribution: parts[entry], spans, example }];
  });
  return {
    for: model.classes[first],
    against: second === undefined ? undefined : model.classes[second],
    score: scale * (scores[first] - (second === undefined ? 0 : scores[second])),
    additive: scorer.explain !== undefined,
    intercept: scale * (ahead.intercept - (behind?.intercept ?? 0)),
    others: sum(order.slice(limit).map((entry) => parts[entry])),
    features,
  };
}
