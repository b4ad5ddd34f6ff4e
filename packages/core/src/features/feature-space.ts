import { withCapacity } from '../arrays.js';
import { BULK_COPY } from '../bulk-copy.js';
import type { ColumnLayout, PackSummary } from '../contracts/learning.js';
import { KeyTable } from '../key-table.js';
import type { SparseVector } from '../sparse.js';
import { type LoadedPack, qualifiedName } from './extractor.js';
import type { KeyedRows } from './row-writer.js';

/** Gives each feature a column: dense packs' first, then the others as they appear. */
export class FeatureSpace implements ColumnLayout {
  readonly packs: readonly PackSummary[];
  readonly names: readonly string[];
  packOf: Uint8Array;
  readonly table: KeyTable;
  private columns: Int32Array = new Int32Array(1024);
  private values: Float32Array = new Float32Array(1024);

  constructor(packs: readonly LoadedPack[], saved?: { keys: Int32Array; packOf: Uint8Array }) {
    this.packs = packs.map(({ id, dense }) => ({ id, dense }));
    this.names = packs.flatMap(({ id, features }) =>
      features.map(({ name }) => qualifiedName({ pack: id, name })),
    );
    this.table = KeyTable.from(
      saved?.keys ?? Int32Array.from(packs.flatMap(({ denseKeys }) => [...denseKeys])),
    );
    this.packOf =
      saved?.packOf.slice() ??
      Uint8Array.from(packs.flatMap(({ features }, pack) => features.map(() => pack)));
  }

  add(high: number, low: number, pack: number): number {
    const column = this.table.add(high, low);
    this.packOf = withCapacity(this.packOf, column + 1);
    this.packOf[column] = pack;
    return column;
  }

  /**
   * One row as a vector, which the next call outdates. A new feature gets a column while there are fewer
   * than its pack's entry in `capacities`, and is left out after that.
   */
  vector(rows: KeyedRows, row: number, capacities?: readonly number[]): SparseVector {
    const { bounds, keys, packCount, values: source } = rows;
    const { table } = this;
    const first = row * packCount;
    const start = bounds[first];
    const length = bounds[first + packCount] - start;
    const columns = (this.columns = withCapacity(this.columns, length));
    const values = (this.values = withCapacity(this.values, length));
    if (table.findAll(keys, start, start + length, columns) === 0 && length >= BULK_COPY) {
      values.set(source.subarray(start, start + length));
      return { columns, values, start: 0, end: length };
    }
    let end = 0;
    for (let pack = 0; pack < packCount; pack++) {
      const capacity = capacities?.[pack] ?? 0;
      const last = bounds[first + pack + 1];
      for (let entry = bounds[first + pack]; entry < last; entry++) {
        let column = columns[entry - start];
        if (table.size < capacity && column < 0)
          column = this.add(keys[2 * entry], keys[2 * entry + 1], pack);
        columns[end] = column;
        values[end] = source[entry];
        end += ~column >>> 31;
      }
    }
    return { columns, values, start: 0, end };
  }

  /** Views of each column's key and pack. */
  saved(): { keys: Int32Array; packOf: Uint8Array } {
    return { keys: this.table.keys(), packOf: this.packOf.subarray(0, this.table.size) };
  }
}
