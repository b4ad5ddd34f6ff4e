import {
  addDrops,
  type AuthorClues,
  type BatchRequest,
  type Examples,
  type ExtractedBatch,
  FeatureSpace,
  InputError,
  isLabelled,
  type LoadedPack,
  NAMED_AUTHOR,
  PASSAGE_OF,
  PRINT_LENGTH,
  withCapacity,
} from '@stylome/core';
import { type Authorship, findAuthors } from './authors.js';
import { textIdsOf } from './repeats.js';
import { assertRoom, MAX_ENTRIES, shared } from './shared-arrays.js';
import { readTargets, type Task } from './targets.js';

export type DropCounts = Readonly<Record<string, number>>;

/** A labelled corpus with its features extracted. */
export interface Dataset extends Examples, Authorship {
  readonly label: string;
  readonly classes: readonly string[];
  /** Each column's key. */
  readonly keys: Int32Array;
  readonly ids: readonly string[];
  /** Each row's id or, for a passage of an unnamed work, that work's. */
  readonly works: readonly string[];
  readonly clues: AuthorClues;
  /** Rows whose texts are copies of each other share a number. */
  readonly textIds: Int32Array;
  /** Each row's print, by which copies are found. */
  readonly prints: Int32Array;
  readonly excerpts: readonly string[];
  /** Counted only as far as `MIN_WORDS`. */
  readonly words: readonly number[];
  /** The other fields that were asked for. */
  readonly fields: ReadonlyMap<string, readonly (string | undefined)[]>;
  /** Documents left out, by reason. */
  readonly dropped: DropCounts;
}

export interface DatasetOptions {
  readonly label: string;
  readonly task?: Task;
  /** Other fields to keep, such as the one that gives the folds. */
  readonly fields?: readonly string[];
  /** A corpus too large to train on in this much memory is refused as it is read. */
  readonly memoryBytes?: number;
}

/** What a batch of labelled texts must carry. Its fields come in this order. */
export function labelledRequest(label: string, others: readonly string[] = []): BatchRequest {
  return { fields: ['id', NAMED_AUTHOR, label, PASSAGE_OF, ...others], describeTexts: true };
}

/** JSON records can each bring new fields. */
const MOST_CLUES = 64;

/** Collects extracted batches into one matrix. */
export class DatasetBuilder {
  /** What each batch must carry. */
  readonly request: BatchRequest;
  private readonly options: DatasetOptions;
  private readonly packs: readonly LoadedPack[];
  private readonly space: FeatureSpace;
  private readonly fields: (string | undefined)[][];
  private readonly bounds = [0];
  private readonly excerpts: string[] = [];
  private readonly words: number[] = [];
  private readonly dropped: Record<string, number> = {};
  private readonly clues = new Map<string, Int32Array>();
  private prints: Int32Array = new Int32Array(0);
  private columns: Int32Array = new Int32Array(0);
  private values: Float32Array = new Float32Array(0);

  constructor(packs: readonly LoadedPack[], options: DatasetOptions) {
    this.options = options;
    this.packs = packs;
    this.space = new FeatureSpace(packs);
    this.request = labelledRequest(options.label, options.fields);
    this.fields = this.request.fields.map(() => []);
  }

  add({ rows, fields, words, excerpts, prints, clues, dropped }: ExtractedBatch): void {
    addDrops(this.dropped, dropped);
    this.reserve(rows.values.length);
    this.prints = withCapacity(this.prints, this.size * PRINT_LENGTH + prints.length);
    const unlimited = this.packs.map(() => MAX_ENTRIES);
    for (const [row, excerpt] of excerpts.entries()) {
      const reason = !isLabelled(fields[2][row])
        ? 'no label'
        : words[row] === 0 && !excerpt.trim()
          ? 'empty text'
          : undefined;
      if (reason) {
        addDrops(this.dropped, { [reason]: 1 });
        continue;
      }
      const { columns, values, end } = this.space.vector(rows, row, unlimited);
      const start = this.bounds[this.bounds.length - 1];
      this.columns.set(columns.subarray(0, end), start);
      this.values.set(values.subarray(0, end), start);
      this.bounds.push(start + end);
      for (const [field, column] of this.fields.entries()) column.push(fields[field][row]);
      this.prints.set(
        prints.subarray(row * PRINT_LENGTH, (row + 1) * PRINT_LENGTH),
        this.size * PRINT_LENGTH,
      );
      this.keepClues(clues, row);
      this.excerpts.push(excerpt);
      this.words.push(words[row]);
    }
  }

  /** The documents kept so far. */
  get size(): number {
    return this.excerpts.length;
  }

  finish(): Dataset {
    const { label, task, fields = [] } = this.options;
    const [ids, writers, labels, wholes, ...others] = this.fields;
    if (ids.length === 0) {
      const reasons = Object.entries(this.dropped).map(([reason, count]) => `${count} with ${reason}`);
      throw new InputError(
        `No document has both a text and a "${label}" (${reasons.join(', ') || 'none were read'}). ` +
          'Name the label field with --label, or give a table of labels with --labels.',
      );
    }
    if (this.bounds.at(-1) === 0) {
      const packs = this.packs.map(({ id }) => id).join(', ');
      throw new InputError(
        `No document has any feature of ${packs}. A pack must add its features to the sink.`,
      );
    }
    const { classes, targets } = readTargets(labels as string[], ids as string[], label, task);
    const clues = new Map(
      [...this.clues].map(([clue, hashes]) => [clue, withCapacity(hashes, this.size).subarray(0, this.size)]),
    );
    const works = ids.map((id, row) => wholes[row] ?? (id as string));
    const authorship = findAuthors(writers, { ids: ids as string[], works, clues, label, targets });
    const prints = this.prints.subarray(0, this.size * PRINT_LENGTH);
    const bounds = shared(Int32Array.from(this.bounds));
    const { keys, packOf } = this.space.saved();
    return {
      matrix: {
        rowCount: ids.length,
        columnCount: packOf.length,
        starts: bounds.subarray(0, -1),
        ends: bounds.subarray(1),
        columns: this.columns,
        values: this.values,
      },
      layout: { packs: this.space.packs, names: this.space.names, packOf: shared(packOf) },
      minCounts: this.packs.map(({ minCount }) => minCount),
      targets,
      classCount: classes.length,
      ...authorship,
      works,
      clues,
      label,
      classes,
      keys,
      ids: ids as string[],
      textIds: textIdsOf(prints, authorship.authors),
      prints,
      excerpts: this.excerpts,
      words: this.words,
      fields: new Map(fields.map((name, index) => [name, others[index]])),
      dropped: this.dropped,
    };
  }

  private keepClues(clues: AuthorClues, row: number): void {
    for (const [clue, hashes] of clues) {
      const kept = this.clues.get(clue);
      if (hashes[row] === 0 || (!kept && this.clues.size >= MOST_CLUES)) continue;
      const grown = withCapacity(kept ?? new Int32Array(0), this.size + 1);
      grown[this.size] = hashes[row];
      if (grown !== kept) this.clues.set(clue, grown);
    }
  }

  private reserve(entries: number): void {
    const used = this.bounds[this.bounds.length - 1];
    assertRoom(used + entries, this.options.memoryBytes);
    if (used + entries <= this.columns.length) return;
    // Pages that are never written cost nothing, while each copy costs time and, for a while, memory.
    const length = Math.min(MAX_ENTRIES, Math.max(used + entries, this.columns.length * 12));
    this.columns = shared(this.columns.subarray(0, used), length);
    this.values = shared(this.values.subarray(0, used), length);
  }
}

/** The part of a dataset that fitting needs, which is cheap to post to a worker. */
export function examplesOf({ matrix, layout, minCounts, targets, classCount, authors }: Examples): Examples {
  return { matrix, layout, minCounts, targets, classCount, authors };
}
