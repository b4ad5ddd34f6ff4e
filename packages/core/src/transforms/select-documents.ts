import { z } from 'zod';
import type { ColumnLayout, Transform } from '../contracts/learning.js';
import { documentCounts } from '../sparse.js';
import { matchNames } from './match-names.js';
import { columnFilter, patterns, restoreFilter } from './select-columns.js';

const options = z.strictObject({
  share: z
    .number()
    .min(0)
    .max(1)
    .default(0.75)
    .describe('Keep features that are not 0 in this share of the documents'),
  features: patterns
    .default('*')
    .describe('The features that it applies to, by name; * is any text, and PACK:* is all of a sparse pack'),
});

/** A sparse pack's features have no names here, so all go by `PACK:*`. */
function isCovered(
  features: z.infer<typeof patterns>,
  { names, packs, packOf }: ColumnLayout,
): (column: number) => boolean {
  const covered = matchNames(
    features,
    [...names, ...packs.map(({ id }) => `${id}:*`)],
    'select-documents.features',
  );
  return (column) => covered[column < names.length ? column : names.length + packOf[column]];
}

export const selectDocuments: Transform<z.infer<typeof options>> = {
  id: 'select-documents',
  description:
    'Keeps the features that a share of the documents have. Put it before scale, which moves zeros',
  options,
  fit({ matrix, layout }, { share, features }) {
    const covers = isCovered(features, layout);
    const dropped = documentCounts(matrix).map((count, column) =>
      Number(count / matrix.rowCount < share && covers(column)),
    );
    return columnFilter(new Uint8Array(dropped));
  },
  restore: restoreFilter,
};
