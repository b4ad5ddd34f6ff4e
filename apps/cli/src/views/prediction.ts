import type { Explanation, Prediction } from '@stylome/core';
import type { ClassShare } from '@stylome/evaluation';
import { count, figure, printable, table, withInterval } from '@stylome/terminal';

const signed = (value: number): string => `${value < 0 ? '' : '+'}${value.toFixed(3)}`;

function explanationLines({
  for: ahead,
  against,
  score,
  additive,
  intercept,
  others,
  features,
}: Explanation): string[] {
  const rows = features.map(({ feature, contribution, spans, example }) => [
    feature,
    signed(contribution),
    example === undefined
      ? ''
      : `"${example.slice(0, 40)}" at ${spans[0][0]}${spans.length > 1 ? `, and ${spans.length - 1} more` : ''}`,
  ]);
  const rest = additive
    ? [
        ['all other features', signed(others)],
        ['intercept', signed(intercept)],
      ]
    : [];
  const total = [
    ahead === undefined ? 'prediction' : `log-odds of ${ahead} against ${against}`,
    signed(score),
  ];
  const lines = table(['Feature', additive ? 'Adds' : 'Lost without it', 'Text'], [...rows, ...rest, total]);
  return [...lines.map((line) => `    ${line}`), ''];
}

const WIDEST_COLUMN = 60;

function widthFor(texts: readonly string[], least: number): number {
  return Math.min(
    WIDEST_COLUMN,
    texts.reduce((widest, { length }) => Math.max(widest, length), least),
  );
}

/** Rows are printed as they come, so the columns have least widths that most batches share. */
export function predictionLines(predictions: readonly Prediction[], withHeader: boolean): string[] {
  const idWidth = widthFor(
    predictions.map(({ id }) => id),
    28,
  );
  const labelWidth = widthFor(
    Object.keys(predictions.find(({ label }) => label !== null)?.probabilities ?? {}),
    12,
  );
  const row = (id: string, label: string, detail: string): string =>
    printable(`${id.padEnd(idWidth)}  ${label.padEnd(labelWidth)}  ${detail}`.trimEnd());
  const lines = predictions.flatMap(({ id, label, reason, probabilities, documents, explanation }) => {
    const basis =
      documents === undefined ? '' : `, from ${count(documents)} document${documents === 1 ? '' : 's'}`;
    const line =
      typeof label === 'number'
        ? row(id, figure(label), basis.slice(2))
        : row(
            id,
            label ?? '-',
            label === null ? `no answer: ${reason}` : figure(probabilities[label]) + basis,
          );
    return explanation ? [line, ...explanationLines(explanation)] : line;
  });
  const numeric = predictions.some(({ label }) => typeof label === 'number');
  const header = numeric ? row('Id', 'Value', '') : row('Id', 'Label', 'Probability');
  return withHeader && lines.length > 0 ? [header, ...lines] : lines;
}

export function shareLines({
  documents,
  abstained,
  shares,
}: {
  documents: number;
  abstained: number;
  shares: readonly ClassShare[];
}): string[] {
  return [
    `Shares of ${count(documents)} documents${abstained > 0 ? `, leaving out ${count(abstained)} on which the model abstains` : ''}.`,
    '',
    ...table(
      ['Class', 'Share (95% interval)', 'Before correction'],
      shares.map(({ label, share, interval, uncorrected }) => [
        label,
        withInterval(share, interval),
        figure(uncorrected),
      ]),
    ),
  ];
}
