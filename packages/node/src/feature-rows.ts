import { type Document, type Extractor, fieldOf, isLabelled, KeyTable, qualifiedName } from '@stylome/core';

export interface FeatureRow {
  readonly id: string;
  readonly author?: string;
  readonly label?: string;
  /** Each sparse feature's place in its batch's `names`. */
  readonly sparse: Int32Array;
  /** The dense features' values, and then the sparse ones'. */
  readonly values: Float32Array;
}

export interface FeatureBatch {
  /** The sparse features that these rows have. */
  readonly names: readonly string[];
  readonly rows: readonly FeatureRow[];
}

/** A name costs far more than a value, so each is traced only in the first document that has it. */
export function featureBatch(
  extractor: Extractor,
  documents: readonly Document[],
  label: string,
): FeatureBatch {
  const { packs } = extractor;
  const denseCount = packs.reduce((count, { features }) => count + features.length, 0);
  const table = new KeyTable();
  const names: string[] = [];
  const rows = documents.map((document): FeatureRow => {
    const { bounds, keys, values: extracted } = extractor.extract([document]);
    const values = new Float32Array(extracted.length);
    const sparse = new Int32Array(extracted.length - denseCount);
    const unnamed: number[] = [];
    let denseEnd = 0;
    let sparseEnd = 0;
    for (const [pack, { dense }] of packs.entries()) {
      for (let entry = bounds[pack]; entry < bounds[pack + 1]; entry++) {
        values[dense ? denseEnd++ : denseCount + sparseEnd] = extracted[entry];
        if (dense) continue;
        const known = table.size;
        sparse[sparseEnd++] = table.intern(keys[2 * entry], keys[2 * entry + 1]);
        if (table.size > known) unnamed.push(entry);
      }
    }
    if (unnamed.length > 0)
      for (const feature of extractor.trace(document, unnamed)) names.push(qualifiedName(feature));
    const value = fieldOf(document, label);
    return {
      id: document.id,
      author: document.author,
      label: isLabelled(value) ? value : undefined,
      sparse,
      values,
    };
  });
  return { names, rows };
}

function keepNames({ names, rows }: FeatureBatch, isKept: (name: string) => boolean): FeatureBatch {
  const kept: string[] = [];
  const places = names.map((name) => (isKept(name) ? kept.push(name) - 1 : -1));
  return {
    names: kept,
    rows: rows.map(({ sparse, values, ...row }) => {
      const denseCount = values.length - sparse.length;
      const moved = sparse.map((place) => places[place]);
      return {
        ...row,
        sparse: moved.filter((place) => place >= 0),
        values: values.filter((_, at) => at < denseCount || moved[at - denseCount] >= 0),
      };
    }),
  };
}

/** Holds all rows, to leave out the features that occur less often than their pack asks. */
export async function* keepFrequent(
  batches: AsyncIterable<FeatureBatch>,
  least: (name: string) => number,
): AsyncIterable<FeatureBatch> {
  const all: FeatureBatch[] = [];
  const totals = new Map<string, number>();
  for await (const batch of batches) {
    all.push(batch);
    const sums = new Float64Array(batch.names.length);
    for (const { sparse, values } of batch.rows) {
      const denseCount = values.length - sparse.length;
      for (let at = 0; at < sparse.length; at++) sums[sparse[at]] += values[denseCount + at];
    }
    for (const [place, name] of batch.names.entries())
      totals.set(name, (totals.get(name) ?? 0) + sums[place]);
  }
  for (const batch of all) yield keepNames(batch, (name) => (totals.get(name) as number) >= least(name));
}
