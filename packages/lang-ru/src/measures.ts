import type { FeatureDefinition, FeatureSink } from '@stylome/core';
import { ratio } from '@stylome/features-style';

/** A feature that is worked out from one document's counts. */
export interface Measure<Counts> extends FeatureDefinition {
  readonly value: (counts: Counts) => number;
}

export function measure<Counts>(
  name: string,
  definition: string,
  value: (counts: Counts) => number,
): Measure<Counts> {
  return { name, definition, value };
}

export function percent(count: number, total: number): number {
  return ratio(100 * count, total);
}

export function definitionsOf<Counts>(measures: readonly Measure<Counts>[]): FeatureDefinition[] {
  return measures.map(({ name, definition }) => ({ name, definition }));
}

/** The measures must be the pack's first features. */
export function addMeasures<Counts>(
  measures: readonly Measure<Counts>[],
  counts: Counts,
  sink: FeatureSink,
): void {
  for (let index = 0; index < measures.length; index++) sink.addAt(index, measures[index].value(counts));
}

/** Says where a feature stands without changing its value. */
export function traceAt(sink: FeatureSink, index: number, start: number, end: number): void {
  sink.addAt(index, 0);
  sink.trace(start, end);
}
