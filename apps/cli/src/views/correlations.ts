import type { CorrelationTable } from '@stylome/evaluation';
import { count, figure, table } from '@stylome/terminal';
import { droppedLines } from './result.js';

const LEVEL = 0.05;

function probability(p: number): string {
  return p < 0.001 ? p.toExponential(1) : figure(p);
}

export function correlationLines(
  { label, documents, units, dropped, correlations }: CorrelationTable,
  top: number,
): string[] {
  const shown = correlations.slice(0, top);
  const passing = (column: 'p' | 'pHolm' | 'pFdr'): string =>
    count(correlations.filter((row) => row[column] < LEVEL).length);
  return [
    `Pearson's r with "${label}", over ${count(units)} means by author of ${count(documents)} documents.`,
    ...droppedLines(dropped),
    '',
    ...table(
      ['Feature', 'With', 'r', 'p', 'p (Holm)', 'p (FDR)'],
      shown.map((row) => [
        row.feature,
        row.class ?? label,
        figure(row.r),
        ...[row.p, row.pHolm, row.pFdr].map(probability),
      ]),
    ),
    '',
    `Of ${count(correlations.length)} tests, ${passing('p')} have p < ${LEVEL}; ${passing('pFdr')} after the correction for ` +
      `the false discovery rate (FDR), and ${passing('pHolm')} after Holm's.`,
    ...(shown.length < correlations.length ? ['See more with --top, or all with --out FILE.csv.'] : []),
  ];
}
