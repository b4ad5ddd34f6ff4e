import type { Audit, Difference, ExperimentResults, Score } from '@stylome/evaluation/experiment';
import { type Block, chart, estimate, heading, list, type Section, table } from '../blocks.js';
import { counted, quoted } from '../format.js';
import { type Placed, Scoring, studiesOf, titleOf } from '../scores.js';

interface Trial {
  readonly label: string;
  readonly score: Score;
  /** Above the fair trial that it is compared with. */
  readonly gap?: Difference;
  readonly accuracy?: number;
  readonly previousLabel?: number;
}

const ORDERS = {
  shuffled: 'shuffled',
  file: 'in the file’s order',
  time: 'in time order',
  author: 'author by author',
} as const;

function trialsOf({ splits, streams, masks }: Audit): Trial[] {
  return [
    ...(splits
      ? [
          { label: 'Unseen authors', score: splits.unseen },
          { label: 'Random split', score: splits.random, gap: splits.gap },
        ]
      : []),
    ...(streams?.orders ?? []).map(({ order, gap, ...stream }) => ({
      ...stream,
      label: `Stream, ${ORDERS[order]}`,
      gap: order === 'shuffled' ? undefined : gap,
    })),
    ...masks.flatMap(({ mask, masked, unmasked, gap }) => [
      { label: `With ${mask} hidden`, score: masked },
      { label: `With ${mask} left in`, score: unmasked, gap },
    ]),
  ];
}

function markerTable({ name, markers }: Placed<'audit'>): Block[] {
  if (!markers) return [];
  return table(
    `${name}-markers`,
    `Features that mark one author and not a class. They were found for ${markers.marked} of the ${counted(markers.examined, 'author')} with enough documents.`,
    markers.examples,
    [
      ['Author', ({ author }) => author],
      ['Class', ({ label }) => label],
      ['Documents', ({ documents }) => documents],
      ['Pack', ({ pack }) => pack],
      ['Feature', (marker) => marker.name],
      ['Share of their documents', ({ ownShare }) => estimate(ownShare)],
      ['Share of others’', ({ othersShare }) => estimate(othersShare)],
    ],
  );
}

function studyBlocks(study: Placed<'audit'>, scoring: Scoring): Block[] {
  const { name, corpus, pipeline, streams, findings } = study;
  const trials = trialsOf(study).map((trial) => ({ ...trial, corpus }));
  const learner = streams ? ` The streams use the learner ${streams.learner}.` : '';
  const caption = `The same documents, tested in different ways.${learner}`;
  return [
    heading(titleOf(study, `${quoted(pipeline)} on ${quoted(corpus)}`)),
    ...list(findings),
    ...(trials.length > 0 ? [chart(caption, () => scoring.draw(trials, ({ label }) => label))] : []),
    ...table<(typeof trials)[number]>(
      name,
      `The audit of ${quoted(corpus)}. Each gap is from the fairer test above it: unseen authors, the shuffled stream, or the hidden marks.`,
      trials,
      [
        ['Test', ({ label }) => label],
        ...scoring.columns(),
        ['Gap', ({ gap }) => gap],
        ['Plain accuracy', ({ accuracy }) => estimate(accuracy)],
        ['Accuracy of the previous label', ({ previousLabel }) => estimate(previousLabel)],
      ],
    ),
    ...markerTable(study),
  ];
}

export function auditSection(results: ExperimentResults): Section {
  const scoring = new Scoring(results);
  const studies = studiesOf(results, 'audit');
  return {
    title: 'Audit',
    guide:
      'A figure is inflated when a model can recognise the writer, follow a run of equal labels, or read the answer off the text. ' +
      'The audit measures each of these.',
    blocks: studies.flatMap((study) => studyBlocks(study, scoring)),
    findings: studies
      .filter(({ findings }) => findings.length > 0)
      .map(
        ({ corpus, pipeline, findings }) =>
          `The audit of ${quoted(pipeline)} on ${quoted(corpus)}: ${findings.join(' ')}`,
      ),
  };
}
