import { type PipelineSpec, qualifiedName, rowOf } from '@stylome/core';
import type { Dataset } from '../dataset.js';
import type { Workbench } from './workbench.js';

/** For each column, the rows in which it is not 0. */
export function rowsWith({ matrix }: Dataset, wanted: readonly number[]): number[][] {
  const places = new Int32Array(matrix.columnCount).fill(-1);
  for (const [place, column] of wanted.entries()) places[column] = place;
  const found = wanted.map((): number[] => []);
  for (let row = 0; row < matrix.rowCount; row++) {
    const { columns, values, start, end } = rowOf(matrix, row);
    for (let entry = start; entry < end; entry++)
      if (places[columns[entry]] >= 0 && values[entry] !== 0) found[places[columns[entry]]].push(row);
  }
  return found;
}

/** A sparse feature is only a hash, so its name comes from tracing a row that has it. */
export async function nameOf(
  { layout, keys, ids }: Dataset,
  { column, row }: { readonly column: number; readonly row: number },
  spec: PipelineSpec,
  bench: Workbench,
): Promise<string> {
  if (column < layout.names.length) return layout.names[column];
  const traced = await bench.trace(spec, ids[row], row);
  const feature = traced.find(({ key }) => key[0] === keys[2 * column] && key[1] === keys[2 * column + 1]);
  if (!feature)
    throw new Error(`The pack "${layout.packs[layout.packOf[column]].id}" gave other features when traced.`);
  return qualifiedName(feature);
}
