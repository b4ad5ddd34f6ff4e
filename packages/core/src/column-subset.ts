import { InputError } from './errors.js';
import type { SparseMatrix, SparseVector } from './sparse.js';

const MAX_COLUMNS = 50_000;

/** Some of a matrix's columns, numbered from 0 for a learner that works on full rows. */
export class ColumnSubset {
  /** In rising order. */
  readonly columns: Int32Array;
  /** For each column up to the last of the subset: its place in `columns`, or −1. */
  readonly places: Int32Array;

  constructor(columns: Int32Array) {
    this.columns = columns;
    this.places = new Int32Array((columns.at(-1) ?? -1) + 1).fill(-1);
    for (let place = 0; place < columns.length; place++) this.places[columns[place]] = place;
  }

  /** The columns that have entries. Refuses as soon as full rows of them would pass `maxCells` numbers. */
  static usedBy(matrix: SparseMatrix, maxCells: number, learner: string): ColumnSubset {
    const { rowCount, columns } = matrix;
    const limit = Math.min(MAX_COLUMNS, Math.floor(maxCells / rowCount));
    const seen = new Uint8Array(matrix.columnCount);
    const used: number[] = [];
    for (let row = 0; row < rowCount; row++) {
      for (let at = matrix.starts[row], end = matrix.ends[row]; at < end; at++) {
        if (seen[columns[at]]) continue;
        seen[columns[at]] = 1;
        used.push(columns[at]);
      }
      if (used.length > limit) {
        throw new InputError(
          `"${learner}" takes at most ${limit} features for ${rowCount} documents, and these have more. ` +
            'Keep fewer with a selection transform (select-correlation or select-documents), ' +
            'use dense feature packs only, or choose a linear learner such as svm.',
        );
      }
    }
    return new ColumnSubset(Int32Array.from(used).sort());
  }

  /** Fills `row` with the vector's values in these columns, and 0 where it has none. */
  read({ columns, values, start, end }: SparseVector, row: Float32Array | Float64Array): void {
    const { places } = this;
    row.fill(0);
    for (let at = start; at < end; at++) {
      const place = columns[at] < places.length ? places[columns[at]] : -1;
      if (place >= 0) row[place] = values[at];
    }
  }
}
