import type { ExperimentResults, Score, Study } from '@stylome/evaluation/experiment';
import { figure, table, withInterval } from '@stylome/terminal';

const cell = ({ value, interval }: Pick<Score, 'value' | 'interval'>): string =>
  withInterval(value, interval);

function studyLines(study: Study): string[] {
  switch (study.study) {
    case 'results':
      return table(
        ['Corpus', 'Pipeline', 'Protocol', 'Score (95% interval)', 'Baseline'],
        study.results.map(({ corpus, pipeline, protocol, score }) => [
          corpus,
          pipeline,
          protocol,
          cell(score),
          figure(score.baseline),
        ]),
      );
    case 'matrix': {
      const { corpora, cells, leaveOneOut, notes } = study;
      const rows = corpora.map((name) => [
        name,
        ...cells.filter(({ train }) => train[0] === name).map(({ score }) => cell(score)),
      ]);
      if (leaveOneOut.length > 0)
        rows.push(['all the others', ...leaveOneOut.map(({ score }) => cell(score))]);
      return [...table(['Train ↓, test →', ...corpora], rows), ...notes];
    }
    case 'audit':
      return [...study.findings];
    case 'tuning': {
      const { axes, best, nested, points, protocol } = study;
      const settings = axes.map(({ name }, axis) => `${name}=${best.settings[axis]}`).join(', ');
      return [
        `Best of ${points.length} points (${protocol}): ${settings}, with ${figure(best.value)} on the documents that chose it.`,
        ...(nested ? [`Nested (${nested.protocol}): ${cell(nested.score)}.`] : []),
      ];
    }
    case 'ablation':
      return table(
        ['Features', 'Score (95% interval)', 'Less all'],
        study.variants.map(({ mode, group, score, difference }) => [
          `${mode} ${group ?? ''}`,
          cell(score),
          difference && cell(difference),
        ]),
      );
    case 'features':
      return study.top.slice(0, 5).map(({ name, label }) => `${name} (${label})`);
  }
}

/** Each study's main figures. The report has the rest. */
export function summaryLines({ title, label, metric, studies }: ExperimentResults): string[] {
  return [
    `${title}: ${metric} for "${label}", per document.`,
    ...studies.flatMap((study) => {
      const subject = ['pipeline' in study && study.pipeline, 'corpus' in study && study.corpus]
        .filter(Boolean)
        .join(' on ');
      return ['', `${study.title ?? study.study}${subject && `: ${subject}`}`, ...studyLines(study)];
    }),
  ];
}
