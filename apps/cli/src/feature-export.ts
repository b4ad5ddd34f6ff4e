import { csvLine, InputError, LabelIndex } from '@stylome/core';
import type { FeatureRow, NamedFeatures } from '@stylome/node';

/** A spreadsheet's own limit. */
const MOST_CSV_COLUMNS = 16_384;

/** Values are 32-bit, so further digits would be noise. */
function rounded(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(7));
}

interface IndexedRow extends Omit<FeatureRow, 'names'> {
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
    for (const { names, ...row } of batch) {
      for (const name of names) if (!numbers.has(name)) numbers.set(name, numbers.size);
      const columns = Int32Array.from(
        row.values,
        (_, at) => numbers.get(names[at - denseNames.length]) ?? at,
      );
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
  const denseKeys = denseNames.map((name) => JSON.stringify(name));
  for await (const rows of batches) {
    const lines = rows.map(({ names, values, ...row }) => {
      const pairs = Array.from(
        values,
        (value, at) => `${denseKeys[at] ?? JSON.stringify(names[at - denseKeys.length])}:${rounded(value)}`,
      );
      return `${JSON.stringify(row).slice(0, -1)},"features":{${pairs.join(',')}}}\n`;
    });
    yield lines.join('');
  }
}

export async function* asCsv(features: NamedFeatures, labelName: string): AsyncIterable<string> {
  const line = ({ id, author, label }: Omit<FeatureRow, 'names'>, values: Float32Array): string =>
    `${csvLine([id, author, label]).slice(0, -1)},${Array.from(values, rounded).join(',')}\n`;
  if (!features.sparse) {
    yield csvLine(['id', 'author', labelName, ...features.denseNames]);
    for await (const rows of features.batches) yield rows.map((row) => line(row, row.values)).join('');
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
  );
  function* lines(): Iterable<string> {
    for (const { id, label, columns, values } of rows) {
      const entries = [...columns.keys()]
        .filter((at) => values[at] !== 0)
        .sort((a, b) => columns[a] - columns[b]);
      const target = label === undefined ? -1 : numeric ? Number(label) : classes.idOf(label);
      yield `${[target, ...entries.map((at) => `${columns[at] + 1}:${rounded(values[at])}`)].join(' ')} # ${id.replace(/\s/g, ' ')}\n`;
    }
  }
  return { lines: lines(), key: { classes: classes.names, features: names } };
}
