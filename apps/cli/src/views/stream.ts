import type { StreamReport } from '@stylome/node';
import { count, figure, table } from '@stylome/terminal';
import { classTable, HEADLINE_ROWS } from './evaluation.js';
import { corpusSize, droppedLines, pipelineLine } from './result.js';

export function streamLines(report: StreamReport): string[] {
  const { firstDocuments, baselines, unlabelled, skipped } = report;
  return [
    `Test-then-train of "${report.label}" on ${corpusSize(report)}, with ${count(report.features)} features.`,
    pipelineLine(report.pipeline),
    ...droppedLines(report.dropped),
    ...(unlabelled > 0
      ? [`${count(unlabelled)} documents had no label, and were predicted but not learned.`]
      : []),
    ...(skipped > 0 ? [`The checkpoint had already taken the first ${count(skipped)} documents.`] : []),
    '',
    ...table(
      ['', 'All documents (95% interval)', ...(firstDocuments ? ["Each author's first"] : [])],
      [
        ...HEADLINE_ROWS.map(([title, cell]) => [
          title,
          cell(report),
          firstDocuments && cell(firstDocuments),
        ]),
        ['AUC', figure(report.auc), firstDocuments && figure(firstDocuments.auc)],
        ['Accuracy of the majority class', figure(baselines.majority)],
        ['Accuracy of the previous label', figure(baselines.previousLabel)],
      ],
    ),
    '',
    ...classTable(report),
  ];
}
