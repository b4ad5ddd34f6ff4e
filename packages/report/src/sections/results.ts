import type { Comparison, ExperimentResults, Result } from '@stylome/evaluation/experiment';
import { type Block, type Column, chart, estimate, fold, heading, type Section, table } from '../blocks.js';
import { counted, percent, quoted } from '../format.js';
import { cautionsOf, type Placed, Scoring, SIZE_COLUMNS, span, studiesOf, titleOf } from '../scores.js';
import { measureTables, SUBJECT_COLUMNS } from './measures.js';

/** The results that were measured in the same way on the same corpus. */
export function byTrial<Item extends Result>(results: readonly Item[]): Item[][] {
  return [...Map.groupBy(results, ({ corpus, protocol }) => JSON.stringify([corpus, protocol])).values()];
}

function streamWarning({ details }: Result): string {
  if (details.kind !== 'stream') return '';
  const { accuracy, baselines } = details.figures;
  if (accuracy > baselines.previousLabel) return '';
  return ` But merely repeating the previous label is right as often or more: ${percent(baselines.previousLabel)} of the time.`;
}

function finding(trial: readonly Result[], scoring: Scoring): string {
  const [best] = scoring.bestFirst(trial, ({ score }) => score.value);
  const subject =
    trial.length > 1
      ? `${counted(trial.length, 'pipeline')} score ${span(trial)}. The best, picked with hindsight, is ${quoted(best.pipeline)}:`
      : `the pipeline ${quoted(best.pipeline)} scores`;
  return `On ${quoted(best.corpus)} (${best.protocol}), ${subject} ${scoring.verdict(best)}.${streamWarning(best)}`;
}

/** A row for each pipeline, and a column for each corpus and protocol. */
function overview({ name, results }: Placed<'results'>, scoring: Scoring): Block[] {
  const trials = byTrial(results);
  const pipelines = [...new Set(results.map(({ pipeline }) => pipeline))];
  if (trials.length < 2 || pipelines.length < 2) return [];
  const [{ corpus: first }] = results;
  const oneCorpus = results.every(({ corpus }) => corpus === first);
  return table(
    `${name}-overview`,
    `${scoring.name}${oneCorpus ? ` on ${quoted(first)}` : ''}, side by side.`,
    pipelines,
    [
      ['Pipeline', (pipeline) => pipeline],
      ...trials.map((trial): Column<string> => {
        const [{ corpus, protocol }] = trial;
        const title = oneCorpus ? protocol : `${corpus}: ${protocol}`;
        return [title, (pipeline) => trial.find((result) => result.pipeline === pipeline)?.score];
      }),
    ],
  );
}

function charts(results: readonly Result[], scoring: Scoring): Block[] {
  const trials = byTrial(results);
  if (trials.length < results.length) {
    return trials.map((trial) =>
      chart(`Each pipeline on ${quoted(trial[0].corpus)}: ${trial[0].protocol}.`, () =>
        scoring.draw(trial, ({ pipeline }) => pipeline, results),
      ),
    );
  }
  return [...Map.groupBy(results, ({ corpus }) => corpus)].map(([corpus, own]) =>
    chart(`The pipeline ${quoted(own[0].pipeline)} on ${quoted(corpus)}.`, () =>
      scoring.draw(own, ({ protocol }) => protocol, results),
    ),
  );
}

function studyBlocks(study: Placed<'results'>, scoring: Scoring): Block[] {
  const { name, title, results, comparisons } = study;
  const sideBySide = overview(study, scoring);
  const scores = table<Result>(name, `${scoring.name}, beside the baselines.`, results, [
    ...SUBJECT_COLUMNS,
    ...scoring.columns(),
    ...SIZE_COLUMNS,
    [
      'Accuracy of the previous label',
      ({ details }) => (details.kind === 'stream' ? estimate(details.figures.baselines.previousLabel) : null),
    ],
  ]);
  const differences = table<Comparison>(
    `${name}-comparisons`,
    'Each pipeline’s figure less the other’s, on the same documents. p is not corrected for the number of comparisons.',
    comparisons,
    [
      ...SUBJECT_COLUMNS,
      ['Against', ({ against }) => against],
      ['Difference', ({ difference }) => difference],
      ['p', ({ difference }) => estimate(difference.p)],
    ],
  );
  return [
    ...(title ? [heading(title)] : []),
    ...charts(results, scoring),
    ...(sideBySide.length > 0 ? sideBySide : scores),
    ...cautionsOf(results),
    ...fold('Sizes and baselines', sideBySide.length > 0 ? scores : []),
    ...fold('Do the pipelines differ?', differences),
    ...fold('Other measures', measureTables(name, results)),
  ];
}

export function resultsSection(results: ExperimentResults): Section {
  const scoring = new Scoring(results);
  const studies = studiesOf(results, 'results');
  return {
    title: 'Results',
    guide:
      'A pipeline is a choice of features and a learner. Its figure means something only if the whole interval is clear of guessing. ' +
      'The best of many pipelines is a little flattered, since it was picked on the documents that score it.',
    blocks: studies.flatMap((study) => studyBlocks(study, scoring)),
    findings: studies.flatMap((study) =>
      byTrial(study.results).map((trial) => titleOf(study, finding(trial, scoring))),
    ),
  };
}
