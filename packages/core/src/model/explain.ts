import { argmax, range, sum } from '../arrays.js';
import type { Document } from '../contracts/document.js';
import type { ScoreParts, Scorer } from '../contracts/learning.js';
import { qualifiedName, type TracedFeature } from '../features/extractor.js';
import type { Span } from '../features/trace-notes.js';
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

/** The places of the values that are farthest from 0, farthest first. No 0 is among them. */
function largest(values: Float32Array | Float64Array, limit: number): number[] {
  const sizes = values.map(Math.abs);
  const least = sizes.toSorted()[sizes.length - limit] ?? 0;
  const places: number[] = [];
  for (let place = 0; place < sizes.length; place++)
    if (sizes[place] >= least && sizes[place] > 0) places.push(place);
  return places.sort((a, b) => sizes[b] - sizes[a]).slice(0, limit);
}

/** Traces only the features in these columns. `keys` has the document's, as they were extracted. */
function traceColumns(
  { extractor, space }: LivePipeline,
  document: Document,
  keys: Int32Array,
  wanted: ReadonlySet<number>,
): Map<number, TracedFeature> {
  const columns = new Int32Array(keys.length / 2);
  space.table.findAll(keys, 0, columns.length, columns);
  const entries = Array.from(range(columns.length).filter((entry) => wanted.has(columns[entry])));
  return new Map(extractor.trace(document, entries).map((feature, at) => [columns[entries[at]], feature]));
}

/** For a model that is not linear: how far the score falls when one value is set to 0. */
function occlude(scorer: Scorer, vector: SparseVector, output: number): ScoreParts {
  const whole = scorer.score(vector)[output];
  const values = vector.values.subarray(vector.start, vector.end);
  const parts = new Float64Array(values.length);
  for (const entry of largest(values, MOST_OCCLUSIONS)) {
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
  const rows = extractor.extract([document]);
  const vector = space.vector(rows, 0);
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
  const listed = largest(parts, limit);
  const columnOf = (entry: number): number => vector.columns[vector.start + entry];
  const traced = traceColumns(pipeline, document, rows.keys, new Set(listed.map(columnOf)));
  const features = listed.flatMap((entry): Contribution[] => {
    const feature = traced.get(columnOf(entry));
    if (!feature) return [];
    const { value, spans } = feature;
    const example = spans.length > 0 ? document.text.slice(...spans[0]) : undefined;
    return [{ feature: qualifiedName(feature), value, contribution: parts[entry], spans, example }];
  });
  for (const entry of listed) parts[entry] = 0;
  return {
    for: model.classes[first],
    against: second === undefined ? undefined : model.classes[second],
    score: scale * (scores[first] - (second === undefined ? 0 : scores[second])),
    additive: scorer.explain !== undefined,
    intercept: scale * (ahead.intercept - (behind?.intercept ?? 0)),
    others: sum(parts),
    features,
  };
}
