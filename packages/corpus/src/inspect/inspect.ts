import {
  addDrops,
  classKey,
  type Document,
  type DocumentBatch,
  fieldKey,
  fieldOf,
  isLabelled,
  LabelIndex,
  labelKey,
  seededRandom,
  Tokens,
} from '@stylome/core';
import { type Dropped } from '../batches.js';
import { countWords } from '../words.js';
import { EXAMPLES, RepeatFinder, type Repeats } from './repeats.js';

export interface InspectOptions {
  readonly label: string;
  readonly detectLanguage?: (text: string) => string | undefined;
}

export interface CorpusSummary {
  readonly documents: number;
  readonly authors: number;
  readonly withoutAuthor: number;
  readonly withoutLabel: number;
  readonly empty: number;
  /** Records that reading left out, by reason. */
  readonly dropped: Readonly<Record<string, number>>;
  /** The fields that could be the label. */
  readonly fields: readonly string[];
  readonly label: string;
  /** The most frequent first. */
  readonly classes: readonly { label: string; documents: number; authors: number }[];
  readonly words: Readonly<Record<'total' | 'min' | 'p10' | 'median' | 'p90' | 'max', number>>;
  /** ISO dates, if any document has a time. */
  readonly period?: { readonly from: string; readonly to: string };
  /** Shares of a random sample: the language that a document states, or else the one detected. */
  readonly languages: readonly { language: string; share: number }[];
  readonly duplicates: Repeats;
  readonly duplicatesAcrossAuthors: Repeats;
  readonly nearDuplicatesAcrossAuthors: Repeats;
  readonly authorsWithTwoLabels: {
    readonly authors: number;
    /** For each of an author's labels, the id of one document that has it. */
    readonly examples: readonly { author: string; labels: readonly { label: string; id: string }[] }[];
  };
  /** Those who wrote the most documents. */
  readonly topAuthors: readonly { author: string; documents: number; words: number; share: number }[];
}

interface Class {
  label: string;
  documents: number;
  authors: number;
}

interface Author {
  readonly name: string;
  readonly number: number;
  readonly labels: Map<Class, string>;
  documents: number;
  words: number;
}

const LANGUAGE_SAMPLE = 1000;
const SAMPLE_CHARACTERS = 1000;
const MOST_FIELDS = 200;

function wordSummary(lengths: readonly number[]): CorpusSummary['words'] {
  const sorted = Float64Array.from(lengths).sort();
  const at = (share: number): number => sorted[Math.round(share * (sorted.length - 1))] ?? 0;
  return {
    total: sorted.reduce((sum, length) => sum + length, 0),
    min: at(0),
    p10: at(0.1),
    median: at(0.5),
    p90: at(0.9),
    max: at(1),
  };
}

function languageShares(
  sample: readonly Pick<Document, 'text' | 'language'>[],
  { detectLanguage }: InspectOptions,
): CorpusSummary['languages'] {
  const counts = new Map<string, { count: number }>();
  for (const { language, text } of sample)
    counts.getOrInsert(labelKey(language ?? detectLanguage?.(text) ?? 'unknown'), { count: 0 }).count++;
  return [...counts]
    .map(([language, { count }]) => ({ language, share: count / sample.length }))
    .sort((a, b) => b.share - a.share);
}

function authorSummary(
  authors: readonly Author[],
  total: number,
): Pick<CorpusSummary, 'authors' | 'authorsWithTwoLabels' | 'topAuthors'> {
  const torn = authors.filter(({ labels }) => labels.size > 1);
  const busiest = authors.toSorted((a, b) => b.documents - a.documents).slice(0, EXAMPLES);
  return {
    authors: authors.length,
    authorsWithTwoLabels: {
      authors: torn.length,
      examples: torn.slice(0, EXAMPLES).map(({ name, labels }) => ({
        author: name,
        labels: [...labels].slice(0, EXAMPLES).map(([{ label }, id]) => ({ label, id })),
      })),
    },
    topAuthors: busiest.map(({ name, documents, words }) => ({
      author: name,
      documents,
      words,
      share: documents / total,
    })),
  };
}

/** Describes a corpus in one pass, and keeps none of its texts but a sample's openings. */
export async function inspectCorpus(
  batches: AsyncIterable<DocumentBatch>,
  options: InspectOptions,
): Promise<CorpusSummary> {
  const dropped: Dropped = {};
  const classIndex = new LabelIndex([], classKey);
  const classes: Class[] = [];
  const authors = new Map<string, Author>();
  const fields = new Map<string, string>();
  const lengths: number[] = [];
  const sample: Pick<Document, 'text' | 'language'>[] = [];
  const missing = { withoutAuthor: 0, withoutLabel: 0, empty: 0 };
  const [repeats, tokens, random] = [new RepeatFinder(), new Tokens(), seededRandom(0)];
  let [earliest, latest] = [Infinity, -Infinity];

  function classOf(label: string): Class {
    const id = classIndex.idOf(label);
    classes[id] ??= { label, documents: 0, authors: 0 };
    classes[id].label = classIndex.names[id];
    return classes[id];
  }

  function add(document: Document): void {
    const { id, text, language, author: name, time, meta = {} } = document;
    const words = countWords(text);
    lengths.push(words);
    if (words === 0) missing.empty++;
    const label = fieldOf(document, options.label);
    const group = isLabelled(label) && classOf(label);
    const author =
      name &&
      authors.getOrInsertComputed(labelKey(name), () => ({
        name,
        number: authors.size,
        labels: new Map(),
        documents: 0,
        words: 0,
      }));
    if (group) group.documents++;
    else missing.withoutLabel++;
    if (author) {
      author.documents++;
      author.words += words;
    } else missing.withoutAuthor++;
    if (author && group && !author.labels.has(group)) {
      author.labels.set(group, id);
      group.authors++;
    }
    if (time !== undefined) [earliest, latest] = [Math.min(earliest, time), Math.max(latest, time)];
    for (const field of Object.keys(meta))
      if (fields.size < MOST_FIELDS && !fields.has(field)) fields.set(field, fieldKey(field));
    // Reservoir sampling (Vitter 1985, algorithm R).
    const slot = sample.length < LANGUAGE_SAMPLE ? sample.length : Math.floor(random() * lengths.length);
    if (slot < LANGUAGE_SAMPLE)
      sample[slot] = { language, text: structuredClone(text.slice(0, SAMPLE_CHARACTERS)) };
    tokens.read(text);
    // A slice of a string keeps the whole alive, and a copy does not.
    repeats.add(structuredClone(id), author ? author.number : -1, tokens);
  }

  for await (const batch of batches) {
    addDrops(dropped, batch.dropped);
    batch.documents.forEach(add);
  }
  return {
    documents: lengths.length,
    ...authorSummary([...authors.values()], lengths.length),
    ...missing,
    dropped,
    fields: [...new Map([...fields].map(([field, key]) => [key, field])).values()],
    label: options.label,
    classes: classes.toSorted((a, b) => b.documents - a.documents),
    words: wordSummary(lengths),
    period:
      earliest <= latest
        ? { from: new Date(earliest).toISOString(), to: new Date(latest).toISOString() }
        : undefined,
    languages: languageShares(sample, options),
    ...repeats.summary(),
  };
}
