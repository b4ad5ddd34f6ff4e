import {
  type AuthorClues,
  classKey,
  KeyTable,
  LabelIndex,
  type PipelineSpec,
  PRINT_LENGTH,
  type SparseMatrix,
  sum,
} from '@stylome/core';
import { type Authorship, unnamedAuthors } from '../authors.js';
import type { Dataset } from '../dataset.js';
import { textIdsOf } from '../repeats.js';
import { assertRoom, shared } from '../shared-arrays.js';

type Columns = Pick<Dataset, 'layout' | 'keys' | 'minCounts'> & {
  readonly renumbered: readonly Int32Array[];
};

/** The pipeline's packs. A dense pack's list can depend on the language, so only what all parts have is kept. */
function mergeColumns(parts: readonly Dataset[], { features }: PipelineSpec): Columns {
  const [first] = parts;
  const places = features.map(({ id }) => first.layout.packs.findIndex((pack) => pack.id === id));
  const nameSets = parts.map(({ layout }) => new Set(layout.names));
  const table = new KeyTable();
  const names: string[] = [];
  const packOf: number[] = [];
  const renumbered = parts.map(({ layout, keys }) => {
    const packs = layout.packs.map((pack) => features.findIndex(({ id }) => id === pack.id));
    return Int32Array.from(layout.packOf, (pack, column) => {
      const name = layout.names[column] as string | undefined;
      if (packs[pack] < 0 || (name && !nameSets.every((set) => set.has(name)))) return -1;
      const merged = table.intern(keys[2 * column], keys[2 * column + 1]);
      packOf[merged] = packs[pack];
      if (name) names[merged] = name;
      return merged;
    });
  });
  return {
    layout: {
      packs: places.map((at) => first.layout.packs[at]),
      names,
      packOf: shared(Uint8Array.from(packOf)),
    },
    keys: table.keys(),
    minCounts: places.map((at) => first.minCounts[at]),
    renumbered,
  };
}

function mergeMatrices(parts: readonly Dataset[], { renumbered, layout }: Columns): SparseMatrix {
  const rowCount = sum(parts.map(({ ids }) => ids.length));
  const room = sum(parts.map(({ matrix }) => matrix.ends[matrix.rowCount - 1]));
  assertRoom(room);
  const bounds = shared(new Int32Array(0), rowCount + 1);
  const columns = shared(new Int32Array(0), room);
  const values = shared(new Float32Array(0), room);
  let [end, filled] = [0, 0];
  for (const [part, { matrix }] of parts.entries()) {
    const numbers = renumbered[part];
    for (let row = 0; row < matrix.rowCount; row++) {
      for (let entry = matrix.starts[row]; entry < matrix.ends[row]; entry++) {
        columns[end] = numbers[matrix.columns[entry]];
        values[end] = matrix.values[entry];
        if (columns[end] >= 0) end++;
      }
      bounds[++filled] = end;
    }
  }
  const columnCount = layout.packOf.length;
  return { rowCount, columnCount, starts: bounds.subarray(0, -1), ends: bounds.subarray(1), columns, values };
}

function eachRow<Value>(
  parts: readonly Dataset[],
  valueOf: (part: Dataset, row: number, at: number) => Value,
): Value[] {
  return parts.flatMap((part, at) => part.ids.map((_, row) => valueOf(part, row, at)));
}

function mergeAuthors(
  parts: readonly Dataset[],
  circles: readonly number[],
  starts: readonly number[],
): Authorship {
  const people = new LabelIndex();
  const authorNames: string[] = [];
  const known = eachRow(parts, (part, row, at) => {
    const name = part.authorNames[part.authors[row]] as string | undefined;
    if (name === undefined) return undefined;
    const author = people.idOf(`${circles[at]} ${name}`);
    authorNames[author] = name;
    return author;
  });
  const others = new Map<string, number>();
  const authors = eachRow(parts, (part, row, at) => {
    const other = part.guessedFrom ? `part ${at} ${part.authors[row]}` : `${circles[at]} ${part.works[row]}`;
    return known[starts[at] + row] ?? authorNames.length + others.getOrInsert(other, others.size);
  });
  return { authors: Int32Array.from(authors), authorNames, guessedFrom: parts.at(-1)?.guessedFrom };
}

function mergeClues(parts: readonly Dataset[]): AuthorClues {
  const names = new Set(parts.flatMap(({ clues }) => [...clues.keys()]));
  return new Map(
    [...names].map((clue) => [
      clue,
      Int32Array.from(eachRow(parts, (part, row) => part.clues.get(clue)?.[row] ?? 0)),
    ]),
  );
}

/** Several corpora as one, with their rows in order. Parts in the same `circle` share their authors' ids. */
export function mergeDatasets(
  parts: readonly Dataset[],
  circles: readonly number[],
  spec: PipelineSpec,
): Dataset {
  const [{ label, fields }] = parts;
  const columns = mergeColumns(parts, spec);
  const classes = new LabelIndex(
    parts.flatMap((part) => part.classes).sort(new Intl.Collator('en', { numeric: true }).compare),
    classKey,
  );
  const targets = Float64Array.from(
    eachRow(parts, (part, row) =>
      part.classCount > 0 ? classes.idOf(part.classes[part.targets[row]]) : part.targets[row],
    ),
  );
  const starts = parts.map((_, at) => sum(parts.slice(0, at).map((part) => part.ids.length)));
  const ids = parts.flatMap((part) => part.ids);
  const works = parts.flatMap((part) => part.works);
  const clues = mergeClues(parts);
  // A clue links people only among parts that have the same authors.
  const linked = parts.every((part, at) => circles[at] === circles[0] && part.authorNames.length === 0);
  const authorship = linked
    ? unnamedAuthors({ ids, works, clues, label, targets })
    : mergeAuthors(parts, circles, starts);
  const prints = new Int32Array(targets.length * PRINT_LENGTH);
  for (const [at, part] of parts.entries()) prints.set(part.prints, starts[at] * PRINT_LENGTH);
  return {
    matrix: mergeMatrices(parts, columns),
    layout: columns.layout,
    keys: columns.keys,
    minCounts: columns.minCounts,
    label,
    classes: classes.names,
    classCount: classes.names.length,
    targets,
    ...authorship,
    works,
    clues,
    ids,
    textIds: textIdsOf(prints, authorship.authors),
    prints,
    excerpts: parts.flatMap(({ excerpts }) => excerpts),
    words: parts.flatMap(({ words }) => words),
    fields: new Map(
      [...fields.keys()].map((name) => [name, eachRow(parts, (part, row) => part.fields.get(name)?.[row])]),
    ),
    dropped: {},
  };
}
