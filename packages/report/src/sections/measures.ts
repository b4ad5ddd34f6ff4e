import type { ClassificationMetrics, DecisionMetrics, Figures, Headline } from '@stylome/evaluation';
import type { Result } from '@stylome/evaluation/experiment';
import { type Column, estimate, type Table, table } from '../blocks.js';

type Named = Pick<Result, 'corpus' | 'pipeline' | 'protocol'>;

export const SUBJECT_COLUMNS: readonly Column<Named>[] = [
  ['Corpus', ({ corpus }) => corpus],
  ['Pipeline', ({ pipeline }) => pipeline],
  ['Protocol', ({ protocol }) => protocol],
];

type Decisions = DecisionMetrics & Partial<ClassificationMetrics>;

/** The figures of each document's class. A number has none, and nor have repeated splits. */
export function decisionsOf({
  details,
}: Result): (Decisions & Pick<ClassificationMetrics, 'confusion'>) | undefined {
  if (details.kind === 'stream') return details.figures;
  return details.kind === 'folds' && details.figures.task === 'classify'
    ? details.figures.document
    : undefined;
}

interface Level<Metrics> extends Named {
  readonly unit: string;
  readonly metrics: Metrics;
}

type Errors = Extract<Figures, { task: 'regress' }>['document'];

function levelsOf(result: Result): Level<Decisions | Errors>[] {
  const { details, authors, documents } = result;
  if (details.kind === 'repeated') return [];
  const [first, other, unit] =
    details.kind === 'stream'
      ? [details.figures, details.figures.firstDocuments, 'author’s first document']
      : [details.figures.document, details.figures.author, 'author'];
  return [
    { ...result, unit: 'document', metrics: first },
    ...(other && authors && authors < documents ? [{ ...result, unit, metrics: other }] : []),
  ];
}

function headline(title: string, key: keyof Headline): Column<Level<Decisions>> {
  return [title, ({ metrics }) => estimate(metrics[key], metrics.intervals[key])];
}

/** Every measure besides the experiment's own metric. */
export function measureTables(name: string, results: readonly Result[]): Table[] {
  const levels = results.flatMap(levelsOf);
  const lead: Column<Level<unknown>>[] = [...SUBJECT_COLUMNS, ['For each', ({ unit }) => unit]];
  const classes = results.flatMap(
    (result) => decisionsOf(result)?.classes.map((own) => ({ ...result, own })) ?? [],
  );
  return [
    ...table<Level<Decisions>>(
      `${name}-measures`,
      'All measures. Coverage is the share on which a model would answer; the other figures force a decision.',
      levels.filter((level): level is Level<Decisions> => 'accuracy' in level.metrics),
      [
        ...lead,
        headline('Balanced accuracy', 'balancedAccuracy'),
        headline('Accuracy', 'accuracy'),
        headline('Macro F1', 'macroF1'),
        ['AUC', ({ metrics }) => estimate(metrics.auc)],
        ['Calibration error', ({ metrics }) => estimate(metrics.calibrationError)],
        ['Coverage', ({ metrics }) => estimate(metrics.coverage)],
      ],
    ),
    ...table<Level<Errors>>(
      `${name}-errors`,
      'All measures. Coverage is the share on which a model would answer; the other figures force an answer.',
      levels.filter((level): level is Level<Errors> => 'r' in level.metrics),
      [
        ...lead,
        [
          'Mean absolute error',
          ({ metrics }) => estimate(metrics.meanAbsoluteError, metrics.intervals.meanAbsoluteError),
        ],
        [
          'Gain over the mean',
          ({ metrics }) => estimate(metrics.gainOverMean, metrics.intervals.gainOverMean),
        ],
        ['Pearson’s r', ({ metrics }) => estimate(metrics.r, metrics.intervals.r)],
        ['Coverage', ({ metrics }) => estimate(metrics.coverage)],
      ],
    ),
    ...table<(typeof classes)[number]>(`${name}-classes`, 'Each class against the rest.', classes, [
      ...SUBJECT_COLUMNS,
      ['Class', ({ own }) => own.label],
      ['Documents', ({ own }) => own.support],
      ['Precision', ({ own }) => estimate(own.precision)],
      ['Sensitivity', ({ own }) => estimate(own.sensitivity)],
      ['Specificity', ({ own }) => estimate(own.specificity)],
      ['F1', ({ own }) => estimate(own.f1)],
    ]),
  ];
}
