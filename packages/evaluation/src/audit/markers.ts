import { type PipelineSpec, rowOf } from '@stylome/core';
import type { Dataset } from '../dataset.js';
import { nameOf } from '../experiment/names.js';
import { allRows } from '../experiment/protocols.js';
import type { AuthorMarkers } from '../experiment/results.js';
import type { Workbench } from '../experiment/workbench.js';
import { rowsByAuthor } from '../splits.js';

export interface MarkersWork {
  readonly spec: PipelineSpec;
  readonly quote: boolean;
}

const LEAST_DOCUMENTS = 5;
const LEAST_SHARE = 0.25;
/** A marker is this many times as common in its author's documents as in the rest. */
const LEAST_RATIO = 25;
const EXAMPLES = 10;

interface Marker {
  readonly column: number;
  /** One of the author's rows that has it. */
  readonly row: number;
  readonly documents: number;
  readonly ownShare: number;
  readonly othersShare: number;
}

function addRows({ matrix }: Dataset, rows: Iterable<number>, counts: Int32Array): void {
  for (const row of rows) {
    const { columns, start, end } = rowOf(matrix, row);
    for (let entry = start; entry < end; entry++) counts[columns[entry]]++;
  }
}

/** Gives an author's clearest marker among the sparse packs that are marked in `used`. */
function markerFinder(
  dataset: Dataset,
  used: readonly boolean[],
): (rows: readonly number[]) => Marker | undefined {
  const { matrix, layout } = dataset;
  const totals = new Int32Array(matrix.columnCount);
  const counts = new Int32Array(matrix.columnCount);
  addRows(dataset, allRows(dataset), totals);
  return (rows) => {
    const documents = rows.length;
    const least = Math.max(LEAST_DOCUMENTS, LEAST_SHARE * documents);
    let best: Marker | undefined;
    let bestMargin = 0;
    addRows(dataset, rows, counts);
    for (const row of rows) {
      const { columns, start, end } = rowOf(matrix, row);
      for (let entry = start; entry < end; entry++) {
        const column = columns[entry];
        const own = counts[column];
        counts[column] = 0;
        if (own < least || !used[layout.packOf[column]]) continue;
        const ownShare = own / documents;
        const othersShare = (totals[column] - own) / (matrix.rowCount - documents);
        if (!(ownShare - LEAST_RATIO * othersShare > bestMargin)) continue;
        bestMargin = ownShare - LEAST_RATIO * othersShare;
        best = { column, row, documents, ownShare, othersShare };
      }
    }
    return best;
  };
}

/** Null when the pipeline has only dense packs, whose features every document has. */
export async function authorMarkers(
  { spec, quote }: MarkersWork,
  bench: Workbench,
): Promise<AuthorMarkers | null> {
  const dataset = await bench.dataset(spec);
  const { layout, authors, authorNames, classes, targets } = dataset;
  const used = layout.packs.map((pack) => !pack.dense && spec.features.some(({ id }) => id === pack.id));
  const examined = rowsByAuthor(dataset, allRows(dataset)).filter((rows) => rows.length >= LEAST_DOCUMENTS);
  if (!used.includes(true) || examined.length === 0) return null;
  const markerOf = markerFinder(dataset, used);
  const markers = examined.flatMap((rows) => markerOf(rows) ?? []);
  markers.sort((a, b) => b.documents - a.documents || b.ownShare - a.ownShare);
  const examples = markers.slice(0, EXAMPLES).map(async ({ column, row, ...shares }, rank) => ({
    pack: layout.packs[layout.packOf[column]].id,
    name: quote ? await nameOf(dataset, { column, row }, spec, bench) : null,
    author: quote ? authorNames[authors[row]] : `author ${rank + 1}`,
    label: classes[targets[row]] ?? null,
    ...shares,
  }));
  return { examined: examined.length, marked: markers.length, examples: await Promise.all(examples) };
}
