import { classKey, csvLine, InputError, LabelIndex, range } from '@stylome/core';
import type { FeatureRow, NamedFeatures } from '@stylome/node';

/** A spreadsheet's own limit. */
const MOST_CSV_COLUMNS = 16_384;

/** Values are 32-bit, so further digits would be noise. */
function rounded(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(7));
}

interface IndexedRow extends Omit<FeatureRow, 'sparse'> {
  readonly columns: Int32Array;
}

/** Reads every row, to number the sparse features. */
async function indexRows(
  { denseNames, batches }: NamedFeatures,
  limit = Infinity,
): Promise<{ names: string[]; rows: IndexedRow[] }> {
  const numbers = new Map(denseNames.map((name, column) => [name, column]));
  const rows: IndexedRow[] = [];
  for await (const batch of batches) {
    const columnOf = batch.names.map((name) => numbers.getOrInsert(name, numbers.size));
    for (const { sparse, ...row } of batch.rows) {
      const columns = range(row.values.length);
      for (let at = 0; at < sparse.length; at++) columns[denseNames.length + at] = columnOf[sparse[at]];
      rows.push({ ...row, columns });
    }
    if (numbers.size > limit) {
      throw new InputError(
        `There are more than ${limit} features, too many for CSV. Use --as svmlight or --as jsonl, or --set word-counts.minCount=50.`,
      );
    }
  }
  return { names: [...numbers.keys()], rows };
}

export async function* asJsonLines({ denseNames, batches }: NamedFeatures): AsyncIterable<string> {
  const keyOf = (name: string): string => `${JSON.stringify(name)}:`;
  const denseKeys = denseNames.map(keyOf);
  for await (const { names, rows } of batches) {
    const keys = names.map(keyOf);
    const lines = rows.map(({ sparse, values, ...row }) => {
      let pairs = '';
      for (let at = 0; at < values.length; at++) {
        const key = at < denseKeys.length ? denseKeys[at] : keys[sparse[at - denseKeys.length]];
        pairs += `${at > 0 ? ',' : ''}${key}${rounded(values[at])}`;
      }
      return `${JSON.stringify(row).slice(0, -1)},"features":{${pairs}}}\n`;
    });
    yield lines.join('');
  }
}

export async function* asCsv(features: NamedFeatures, labelName: string): AsyncIterable<string> {
  const line = ({ id, author, label }: Omit<FeatureRow, 'sparse'>, values: Float32Array): string =>
    `${csvLine([id, author, label]).slice(0, -1)},${Array.from(values, rounded).join(',')}\n`;
  if (!features.sparse) {
    yield csvLine(['id', 'author', labelName, ...features.denseNames]);
    for await (const { rows } of features.batches) yield rows.map((row) => line(row, row.values)).join('');
    return;
  }
  const { names, rows } = await indexRows(features, MOST_CSV_COLUMNS - 3);
  yield csvLine(['id', 'author', labelName, ...names]);
  for (const row of rows) {
    const values = new Float32Array(names.length);
    for (const [at, column] of row.columns.entries()) values[column] = row.values[at];
    yield line(row, values);
  }
}

/** Features count from 1. The target is the label if all are numbers, else the class's place in `classes`; −1 if there is none. */
export async function asSvmlight(
  features: NamedFeatures,
): Promise<{ lines: Iterable<string>; key: { classes: string[]; features: string[] } }> {
  const { names, rows } = await indexRows(features);
  const numeric = rows.every(({ label }) => label === undefined || Number.isFinite(Number(label)));
  const classes = new LabelIndex(
    numeric ? [] : rows.flatMap(({ label }) => label ?? []).sort(new Intl.Collator('en').compare),
    classKey,
  );
  function* lines(): Iterable<string> {
    const byColumn = new Float32Array(names.length);
    for (const { id, label, columns, values } of rows) {
      for (let at = 0; at < columns.length; at++) byColumn[columns[at]] = values[at];
      let line = String(label === undefined ? -1 : numeric ? Number(label) : classes.idOf(label));
      for (const column of columns.sort())
        if (byColumn[column] !== 0) line += ` ${column + 1}:${rounded(byColumn[column])}`;
      yield `${line} # ${id.replace(/\s/g, ' ')}\n`;
    }
  }
  return { lines: lines(), key: { classes: classes.names, features: names } };
}
