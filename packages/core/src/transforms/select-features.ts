import { z } from 'zod';
import type { ColumnLayout, FittedTransform, Transform } from '../contracts/learning.js';
import { matchNames } from './match-names.js';
import { columnFilter, patterns, restoreFilter } from './select-columns.js';

const options = z.strictObject({
  keep: patterns.optional().describe('The dense features to keep, by name; * is any text. Default: all'),
  drop: patterns.optional().describe('The dense features to drop, even if keep names them'),
});

type Options = z.infer<typeof options>;

function start({ keep, drop }: Options, { names }: ColumnLayout): FittedTransform {
  const kept = keep === undefined ? undefined : matchNames(keep, names, 'select-features.keep');
  const dropped = matchNames(drop ?? [], names, 'select-features.drop');
  return columnFilter(Uint8Array.from(dropped, (named, column) => Number(named || kept?.[column] === false)));
}

export const selectFeatures: Transform<Options> = {
  id: 'select-features',
  description: 'Keeps or drops dense features by name',
  options,
  fit: ({ layout }, chosen) => start(chosen, layout),
  start,
  restore: restoreFilter,
};
