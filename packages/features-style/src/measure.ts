import type { FeatureDefinition, FeatureSink, PackExtractor, Tokens } from '@stylome/core';

/** A dense feature, with the way to get it from what was counted in a text. */
export type Measure<Counts> = readonly [name: string, definition: string, value: (counts: Counts) => number];

/** Dense features that are counted together. They go to the sink from the index `first` on. */
export interface Group {
  readonly features: readonly FeatureDefinition[];
  write(tokens: Tokens, sink: FeatureSink, first: number): void;
}

export function groupOf<Counts>(
  count: (tokens: Tokens) => Counts,
  measures: readonly Measure<Counts>[],
): Group {
  const values = measures.map(([, , value]) => value);
  return {
    features: measures.map(([name, definition]) => ({ name, definition })),
    write(tokens, sink, first) {
      const counts = count(tokens);
      for (let index = 0; index < values.length; index++) sink.addAt(first + index, values[index](counts));
    },
  };
}

export function extractorOf(groups: readonly Group[]): PackExtractor {
  return {
    features: groups.flatMap(({ features }) => features),
    extract({ tokens }, sink) {
      let first = 0;
      for (const group of groups) {
        group.write(tokens, sink, first);
        first += group.features.length;
      }
    },
  };
}
