import {
  addDrops,
  classKey,
  type Document,
  fieldOf,
  InputError,
  isLabelled,
  LabelIndex,
  namedAuthorOf,
  range,
} from '@stylome/core';
import type { DropCounts } from '../dataset.js';
import { balancedRows } from '../splits.js';
import { readTargets, type Task } from '../targets.js';
import type { CorpusFacts } from './results.js';
import type { Experiment } from './schema.js';

export interface LabelSettings extends Pick<Experiment, 'label' | 'task' | 'classes' | 'seed'> {
  readonly balance?: boolean;
}

export interface LabelledCorpus extends Pick<CorpusFacts, 'authors' | 'classes' | 'dropped'> {
  readonly documents: readonly Document[];
  readonly task: Task;
}

/** Gives each spelling in `classes` its class's name. Other labels stay as they are. */
export function classSpellings(classes: Experiment['classes'] = {}): Map<string, string> {
  const spellings = new Map<string, string>();
  for (const [name, others] of Object.entries(classes)) {
    for (const spelling of [name, ...others]) {
      const key = classKey(String(spelling));
      if ((spellings.get(key) ?? name) !== name)
        throw new InputError(`"${spelling}" is listed for both ${spellings.get(key)} and ${name}. Keep one.`);
      spellings.set(key, name);
    }
  }
  return spellings;
}

/** The documents that an experiment uses, with their labels mapped, and the facts that need no features. */
export function labelCorpus(
  read: readonly Document[],
  earlierDrops: DropCounts,
  { label, task, classes: spelled, seed, balance }: LabelSettings,
): LabelledCorpus {
  const spellings = classSpellings(spelled);
  const dropped = { ...earlierDrops };
  const labels: string[] = [];
  const documents = read.flatMap((document) => {
    const value = fieldOf(document, label);
    if (!isLabelled(value) || !document.text.trim()) {
      addDrops(dropped, { [isLabelled(value) ? 'empty text' : 'no label']: 1 });
      return [];
    }
    labels.push(spellings.get(classKey(value)) ?? value);
    return { ...document, meta: { ...document.meta, [label]: labels.at(-1) } };
  });
  if (documents.length === 0) throw new InputError(`No document has both a text and a "${label}".`);
  const ids = documents.map(({ id }) => id);
  const { classes, targets } = readTargets(labels, ids, label, task);
  const named = new LabelIndex();
  const authors = Int32Array.from(documents, ({ author }, row) =>
    author ? named.idOf(author) : documents.length + row,
  );
  const all = range(documents.length);
  const rows = [
    ...(balance ? balancedRows({ targets, classCount: classes.length, authors }, all, seed) : all),
  ];
  if (rows.length < all.length) dropped['balancing the classes'] = all.length - rows.length;
  return {
    documents: rows.map((row) => documents[row]),
    task: classes.length > 0 ? 'classify' : 'regress',
    authors: documents.some(namedAuthorOf) ? new Set(rows.map((row) => authors[row])).size : null,
    classes: classes.map((name, index) => ({
      label: name,
      documents: rows.filter((row) => targets[row] === index).length,
    })),
    dropped,
  };
}
