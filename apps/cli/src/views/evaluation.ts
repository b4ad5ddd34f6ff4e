import type {
  ClassificationMetrics,
  DecisionMetrics,
  Evaluation,
  Headline,
  RegressionMetrics,
} from '@stylome/evaluation';
import { count, figure, table, withInterval } from '@stylome/terminal';
import { corpusSize, droppedLines, pipelineLine } from './result.js';

type Row<Metrics> = readonly [title: string, cell: (metrics: Metrics) => string];

const headline = (title: string, key: keyof Headline): Row<DecisionMetrics> => [
  title,
  (metrics) => withInterval(metrics[key], metrics.intervals[key]),
];

export const HEADLINE_ROWS = [
  headline('Balanced accuracy', 'balancedAccuracy'),
  headline('Accuracy', 'accuracy'),
  headline('Macro F1', 'macroF1'),
];

const CLASSIFICATION_ROWS: readonly Row<ClassificationMetrics>[] = [
  ...HEADLINE_ROWS,
  ['AUC', ({ auc }) => figure(auc)],
  ['Calibration error', ({ calibrationError }) => figure(calibrationError)],
  ['Coverage', ({ coverage }) => figure(coverage)],
  ['Accuracy of the majority class', ({ baselines }) => figure(baselines.majority)],
  ['Accuracy of the previous label', ({ baselines }) => figure(baselines.previousLabel)],
];

const REGRESSION_ROWS: readonly Row<RegressionMetrics>[] = [
  [
    'Mean absolute error',
    ({ meanAbsoluteError, intervals }) => withInterval(meanAbsoluteError, intervals.meanAbsoluteError),
  ],
  ["Pearson's r", ({ r, intervals }) => withInterval(r, intervals.r)],
  ['Coverage', ({ coverage }) => figure(coverage)],
  ['Error of the training mean', ({ baselines }) => figure(baselines.mean)],
];

const MOST_CONFUSION_COLUMNS = 12;

function levelsTable<Metrics>(rows: readonly Row<Metrics>[], document: Metrics, author?: Metrics): string[] {
  const levels = author ? [document, author] : [document];
  return table(
    ['', 'Per document (95% interval)', 'Per author'].slice(0, levels.length + 1),
    rows.map(([title, cell]) => [title, ...levels.map(cell)]),
  );
}

/** Each class's measures, beside its row of the confusion matrix. */
export function classTable({
  classes,
  confusion,
}: Pick<ClassificationMetrics, 'classes' | 'confusion'>): string[] {
  const predicted = classes.length <= MOST_CONFUSION_COLUMNS ? classes.map(({ label }) => `as ${label}`) : [];
  return table(
    ['Class', 'Documents', 'Precision', 'Sensitivity', 'Specificity', 'F1', ...predicted],
    classes.map(({ label, support, precision, sensitivity, specificity, f1 }, index) => [
      label,
      count(support),
      ...[precision, sensitivity, specificity, f1].map(figure),
      ...confusion[index].map(count),
    ]),
  );
}

function coverageTable({ accuracyByCoverage }: ClassificationMetrics): string[] {
  return table(
    ['--min-confidence', 'Documents answered', 'Accuracy on those'],
    accuracyByCoverage.map(({ minConfidence, coverage, accuracy }) => [
      minConfidence,
      figure(coverage),
      figure(accuracy),
    ]),
  );
}

export function evaluationLines(evaluation: Evaluation): string[] {
  const { task, document, author, authors, label, protocol } = evaluation;
  const figures =
    task === 'classify'
      ? [
          ...levelsTable(CLASSIFICATION_ROWS, document, authors ? author : undefined),
          '',
          ...classTable(document),
          '',
          ...coverageTable(document),
        ]
      : levelsTable(REGRESSION_ROWS, document, authors ? author : undefined);
  return [
    `${task === 'classify' ? 'Classification' : 'Regression'} of "${label}" on ${corpusSize(evaluation)}: ${protocol}.`,
    pipelineLine(evaluation.pipeline),
    ...droppedLines(evaluation.dropped),
    '',
    ...figures,
    ...(evaluation.beatsChance
      ? []
      : ['', 'This does not beat chance: the interval includes what guessing gets.']),
  ];
}
