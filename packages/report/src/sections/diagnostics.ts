import { sum } from '@stylome/core';
import type { ExperimentResults, Result } from '@stylome/evaluation/experiment';
import { type Block, chart, fold, heading, type Section } from '../blocks.js';
import { heatMap } from '../charts/heat-map.js';
import { lineChart, perChart } from '../charts/lines.js';
import { figure, percent, quoted, settingText } from '../format.js';
import { studiesOf } from '../scores.js';
import { transfersOf } from './matrix.js';
import { decisionsOf } from './measures.js';
import { byTrial } from './results.js';

/** Among many classes most cells are empty, and drawing them would take megabytes. */
const MOST_CLASSES_WITH_ZEROS = 12;

function confusionChart(labels: readonly string[], confusion: readonly (readonly number[])[]): string {
  const cells = confusion.flatMap((counts, row) => {
    const total = sum(counts) || 1;
    return counts.flatMap((count, column) => {
      if (count === 0 && labels.length > MOST_CLASSES_WITH_ZEROS) return [];
      return { row, column, value: count / total, text: `${settingText(count)}\n${percent(count / total)}` };
    });
  });
  return heatMap({
    rows: { title: 'True class', labels },
    columns: { title: 'Predicted class', labels },
    cells,
    shades: [0, 1],
    cellSize: Math.max(44, 190 / labels.length),
  });
}

function chartsOf(result: Result): Block[] {
  const decisions = decisionsOf(result);
  if (!decisions) return [];
  const { classes, confusion, auc, calibrationError, reliability } = decisions;
  const labels = classes.map(({ label }) => label);
  const curves = (result.details.kind === 'folds' ? result.details.roc : []).map(({ label, points }) => ({
    label,
    points: points.map((point) => [point.falsePositiveRate, point.truePositiveRate] as const),
  }));
  const charts = [
    chart('Confusion matrix: documents, and their share of each true class.', () =>
      confusionChart(labels, confusion),
    ),
    ...perChart(curves).map((some) =>
      chart(
        `ROC curve.${typeof auc === 'number' ? ` ${curves.length > 1 ? 'Over all classes, ' : ''}AUC ${figure(auc)}.` : ''}`,
        () => lineChart(some, { x: 'False positive rate', y: 'True positive rate', square: true }),
      ),
    ),
  ];
  if (reliability && calibrationError !== undefined) {
    const points = reliability.map(({ confidence, accuracy }) => [confidence, accuracy] as const);
    const sizes = reliability.map(({ count }) => count);
    charts.push(
      chart(`Reliability. Calibration error ${figure(calibrationError)}.`, () =>
        lineChart([{ label: 'Larger dots hold more documents', points, sizes }], {
          x: 'Confidence',
          y: 'Share right',
          square: true,
        }),
      ),
    );
  }
  return [{ kind: 'row', blocks: charts }];
}

function isUnseen({ protocol }: Result): boolean {
  return protocol.endsWith('unseen authors');
}

/** One result is on show, for unseen authors if there is one. */
export function diagnosticsSection(results: ExperimentResults): Section {
  const [first, ...others] = [
    ...studiesOf(results, 'results').flatMap((study) => study.results),
    ...studiesOf(results, 'matrix').flatMap(transfersOf),
  ]
    .filter(decisionsOf)
    .sort((a, b) => Number(isUnseen(b)) - Number(isUnseen(a)))
    .map((result) => [
      heading(`${quoted(result.pipeline)} on ${quoted(result.corpus)} (${result.protocol})`),
      ...chartsOf(result),
    ]);
  return {
    title: 'Errors and confidence',
    guide:
      'The confusion matrix shows which classes are taken for which. The ROC curve shows how well a class is ranked above the rest: ' +
      'the diagonal is guessing. On the reliability curve, the diagonal means that the model is right as often as it claims.',
    blocks: [...(first ?? []), ...fold(`The other results (${others.length})`, others.flat())],
  };
}

function learningCharts(trial: readonly Result[]): Block[] {
  const streams = trial.flatMap(({ pipeline, details }) =>
    details.kind === 'stream' ? [{ label: pipeline, ...details.figures }] : [],
  );
  const [{ corpus, protocol }] = trial;
  return perChart(streams).map((some) =>
    chart(`Learning on ${quoted(corpus)}: ${protocol}.`, () =>
      lineChart(
        some.map(({ label, curve }) => ({
          label,
          points: curve.map(({ documents, accuracy }) => [documents, accuracy]),
        })),
        {
          x: 'Documents',
          y: 'Accuracy so far',
          width: 560,
          reference: { label: 'Repeating the previous label', value: some[0].baselines.previousLabel },
        },
      ),
    ),
  );
}

export function learningSection(results: ExperimentResults): Section {
  return {
    title: 'Learning curves',
    guide:
      'In a stream, each document is first predicted and then learned. Most come from authors that the model has already seen.',
    blocks: studiesOf(results, 'results').flatMap((study) => byTrial(study.results).flatMap(learningCharts)),
  };
}
