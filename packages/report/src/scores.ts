import type {
  ExperimentResults,
  Measured,
  Metric,
  Score,
  Study,
  Subject,
} from '@stylome/evaluation/experiment';
import { type Block, type Column, estimate, list } from './blocks.js';
import { type ScoreRow, scoreChart } from './charts/rows.js';
import { estimateText, figure, listed, quoted } from './format.js';

export const METRICS: Readonly<Record<Metric, { name: string; meaning: string }>> = {
  balancedAccuracy: {
    name: 'Balanced accuracy',
    meaning:
      'the share of documents that are labelled rightly, with each class counting equally. 1 is perfect',
  },
  accuracy: { name: 'Accuracy', meaning: 'the share of documents that are labelled rightly. 1 is perfect' },
  macroF1: {
    name: 'Macro F1',
    meaning: 'the mean over the classes of F1, which falls with both misses and false alarms. 1 is perfect',
  },
  meanAbsoluteError: {
    name: 'Mean absolute error',
    meaning: 'the mean distance from the true value, in the label’s own unit. Lower is better',
  },
};

/** A study, with the start of its tables' names. */
export type Placed<Kind extends Study['study']> = Extract<Study, { study: Kind }> & {
  readonly title?: string;
  readonly name: string;
};

export function studiesOf<Kind extends Study['study']>(
  { studies }: ExperimentResults,
  kind: Kind,
): Placed<Kind>[] {
  return studies
    .map((study, place) => ({ ...study, name: `${String(place + 1).padStart(2, '0')}-${study.study}` }))
    .filter((study): study is typeof study & Placed<Kind> => study.study === kind);
}

/** A study's own title, if it has one, before what it is about. */
export function titleOf({ title }: { readonly title?: string }, subject: string): string {
  return title ? `${title}: ${subject}` : subject;
}

/** Each caution once. One that holds for only some of the figures starts by naming them. */
export function cautionsOf(measured: readonly (Measured & Partial<Subject>)[]): Block[] {
  const items = [...new Set(measured.flatMap(({ cautions }) => cautions))].map((caution) => {
    const holders = measured.filter(({ cautions }) => cautions.includes(caution));
    const scope = (['corpus', 'pipeline', 'protocol'] as const).flatMap((key) => {
      const [own, all] = [holders, measured].map((some) => [...new Set(some.map((one) => one[key] ?? ''))]);
      return own.length < all.length ? listed(own.map(quoted)) : [];
    });
    return scope.length > 0 ? `For ${scope.join('; ')}: ${caution}` : caution;
  });
  return list(items, 'cautions');
}

/** From the lowest figure to the highest. */
export function span(measured: readonly Measured[]): string {
  const values = measured.map(({ score }) => score.value);
  return [...new Set([Math.min(...values), Math.max(...values)].map(figure))].join(' to ');
}

/** Something that was measured on a corpus. */
export interface Tested extends Pick<Measured, 'score'>, Partial<Pick<Measured, 'details'>> {
  readonly corpus: string;
}

/** How to name, judge and draw figures in an experiment's metric. */
export class Scoring {
  readonly name: string;
  readonly guessingName: string;
  private readonly results: ExperimentResults;
  private readonly sign: number;

  constructor(results: ExperimentResults) {
    const regresses = results.task === 'regress';
    this.results = results;
    this.name = METRICS[results.metric].name;
    this.guessingName = regresses ? 'Guessing the mean' : 'Guessing';
    this.sign = regresses ? -1 : 1;
  }

  /** The best that ignoring the text gets. In macro F1, drawing lots beats always giving the commonest class. */
  guessing({ score, corpus }: Tested): number {
    if (this.results.metric !== 'macroF1') return score.baseline;
    const classes = this.results.corpora.find(({ name }) => name === corpus)?.classes ?? [];
    return 1 / classes.filter(({ documents }) => documents > 0).length;
  }

  /** How far a figure is from guessing, on the good side. */
  gain(tested: Tested): number {
    return this.sign * (tested.score.value - this.guessing(tested));
  }

  beatsGuessing(tested: Tested): boolean {
    return tested.score.interval.every((end) => this.sign * (end - this.guessing(tested)) > 0);
  }

  bestFirst<Item>(items: readonly Item[], valueOf: (item: Item) => number): Item[] {
    return items.toSorted((a, b) => this.sign * (valueOf(b) - valueOf(a)));
  }

  /** As in "0.612 (0.580 to 0.650), clearly better than guessing (0.500)". */
  verdict(tested: Tested): string {
    const { score, details } = tested;
    const guessing = this.guessing(tested);
    const than = `than ${this.guessingName.toLowerCase()} (${figure(guessing)})`;
    // The spread of repeated splits is no interval for their mean, so it cannot say what is clear.
    if (details?.kind === 'repeated') {
      const wins = details.values.filter((value) => this.sign * (value - guessing) > 0).length;
      return `${figure(score.value)} on average, better ${than} in ${wins} of ${details.values.length} splits`;
    }
    const worse = score.interval.every((end) => this.sign * (end - guessing) < 0);
    const judgement = this.beatsGuessing(tested)
      ? 'clearly better'
      : worse
        ? 'clearly worse'
        : 'not clearly better';
    return `${estimateText(score)}, ${judgement} ${than}`;
  }

  columns(): Column<Tested>[] {
    return [
      [this.name, ({ score }): Score => score],
      [
        'Standard deviation',
        ({ details }) => (details?.kind === 'repeated' ? estimate(details.standardDeviation) : null),
      ],
      [this.guessingName, (tested) => estimate(this.guessing(tested))],
    ];
  }

  /** Charts with the same `among` have the same axis. */
  draw<Item extends Tested>(
    items: readonly Item[],
    labelOf: (item: Item) => string,
    among: readonly Tested[] = [],
  ): string {
    const rows = items.map(
      (item): ScoreRow => ({
        ...item.score,
        label: labelOf(item),
        guessing: this.guessing(item),
        values: item.details?.kind === 'repeated' ? item.details.values : undefined,
      }),
    );
    return scoreChart(
      rows,
      this.name,
      this.guessingName,
      among.flatMap(({ score }) => score.interval),
    );
  }
}

export const SIZE_COLUMNS: readonly Column<Pick<Measured, 'documents' | 'authors'>>[] = [
  ['Documents', ({ documents }) => documents],
  ['Authors', ({ authors }) => authors],
];
