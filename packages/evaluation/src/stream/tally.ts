import { argmax, hashString, KeyTable, labelKey, sum } from '@stylome/core';
import { MOST_UNITS } from '../metrics/bootstrap.js';
import type { Baselines } from '../metrics/classification.js';
import { COUNTS_PER_CLASS, countDecision, type DecisionMetrics, decisionMetrics } from '../metrics/counts.js';
import { aucOfLeads, countLeads, type LeadCounts } from './running-auc.js';

export interface CurvePoint {
  readonly documents: number;
  /** So far. */
  readonly accuracy: number;
}

interface StreamMetrics extends DecisionMetrics {
  /** Labelled documents, each predicted before it was learned. */
  readonly documents: number;
  /** From a histogram of the scores. Null until some class has been scored on its own and on others' documents. */
  readonly auc: number | null;
}

export interface StreamFigures extends StreamMetrics {
  /** Null when the stream names none. */
  readonly authors: number | null;
  /** `confusion[true][predicted]`. The first document has no prediction, and counts as wrong. */
  readonly confusion: readonly (readonly number[])[];
  readonly baselines: Baselines;
  /** On each author's first document, when the learner had not yet seen them. */
  readonly firstDocuments: StreamMetrics | null;
  readonly curve: readonly CurvePoint[];
}

export type TallyState = {
  documents: number;
  hits: number;
  previousHits: number;
  previous: number;
  confusion: number[][];
  /** Counts for each author, for all their documents and for their first. */
  units: number[][];
  firstUnits: number[][];
  leads: LeadCounts;
  firstLeads: LeadCounts;
  curve: { documents: number; accuracy: number }[];
  curveStep: number;
  authorKeys: Int32Array;
};

const CURVE_POINTS = 200;
/** Later authors count as unnamed, so that memory stays flat. */
const MOST_AUTHORS = 2 ** 19;

function emptyState(): TallyState {
  const counts = { documents: 0, hits: 0, previousHits: 0, previous: -1, curveStep: 1 };
  return {
    ...counts,
    confusion: [],
    units: [],
    firstUnits: [],
    leads: [],
    firstLeads: [],
    curve: [],
    authorKeys: new Int32Array(0),
  };
}

function widen(counts: number[], length: number): number[] {
  while (counts.length < length) counts.push(0);
  return counts;
}

function unitAt(units: number[][], index: number, classCount: number): number[] {
  while (units.length <= index) units.push([]);
  return widen(units[index], COUNTS_PER_CLASS * classCount);
}

/** The running figures of test-then-train, in bounded memory. */
export class StreamTally {
  private readonly counts: TallyState;
  private readonly authors: KeyTable;

  constructor(state?: TallyState) {
    this.counts = state ? structuredClone(state) : emptyState();
    this.authors = KeyTable.from(this.counts.authorKeys);
  }

  /** `scores` has one for each class that has been learned. */
  add(truth: number, scores: readonly number[], author: string | undefined): void {
    const predicted = scores.length > 0 ? argmax(scores) : -1;
    const { counts } = this;
    const { confusion } = counts;
    while (confusion.length <= Math.max(truth, predicted)) confusion.push([]);
    if (predicted >= 0) widen(confusion[truth], predicted + 1)[predicted]++;
    const known = this.authors.size;
    const id = author === undefined ? -1 : this.authorId(author);
    const unit = (id < 0 ? counts.documents : id) % MOST_UNITS;
    countDecision(unitAt(counts.units, unit, confusion.length), truth, predicted);
    countLeads(counts.leads, truth, scores);
    if (id === known) {
      countDecision(unitAt(counts.firstUnits, unit, confusion.length), truth, predicted);
      countLeads(counts.firstLeads, truth, scores);
    }
    if (predicted === truth) counts.hits++;
    if (counts.previous === truth) counts.previousHits++;
    counts.previous = truth;
    if (++counts.documents % counts.curveStep !== 0) return;
    counts.curve.push(this.progress());
    if (counts.curve.length < CURVE_POINTS) return;
    counts.curve = counts.curve.filter((_, index) => index % 2 === 1);
    counts.curveStep *= 2;
  }

  progress(): CurvePoint {
    const { documents, hits } = this.counts;
    return { documents, accuracy: hits / Math.max(1, documents) };
  }

  /** Needs one document or more. */
  figures(classes: readonly string[], seed: number): StreamFigures {
    const { documents, previousHits, units, firstUnits, leads, firstLeads, confusion, curve } = this.counts;
    const measure = (counted: number[][]): DecisionMetrics =>
      decisionMetrics(
        counted
          .filter((unit) => sum(unit) > 0)
          .map((unit) => widen([...unit], COUNTS_PER_CLASS * classes.length)),
        classes,
        seed,
      );
    const all = measure(units);
    const authors = this.authors.size;
    return {
      documents,
      authors: authors || null,
      ...all,
      auc: aucOfLeads(leads),
      confusion: classes.map((_, truth) => widen([...(confusion[truth] ?? [])], classes.length)),
      baselines: {
        majority: Math.max(...all.classes.map(({ support }) => support)) / documents,
        previousLabel: previousHits / documents,
      },
      firstDocuments:
        authors > 0 ? { documents: authors, ...measure(firstUnits), auc: aucOfLeads(firstLeads) } : null,
      curve,
    };
  }

  state(): TallyState {
    return { ...this.counts, authorKeys: this.authors.keys() };
  }

  private authorId(spelling: string): number {
    const [high, low] = hashString(labelKey(spelling));
    return this.authors.size < MOST_AUTHORS ? this.authors.intern(high, low) : this.authors.find(high, low);
  }
}
