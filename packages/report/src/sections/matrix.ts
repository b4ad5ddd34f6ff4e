import type { ExperimentResults, Result, Transfer } from '@stylome/evaluation/experiment';
import { type Block, type Column, chart, fold, heading, list, type Section, table } from '../blocks.js';
import { heatMap } from '../charts/heat-map.js';
import { figure, listed, quoted } from '../format.js';
import { cautionsOf, type Placed, Scoring, SIZE_COLUMNS, span, studiesOf, titleOf } from '../scores.js';
import { measureTables } from './measures.js';

type Matrix = Placed<'matrix'>;
type Tested = Transfer & Result;

const OTHERS = 'all the others';

function isWithin({ train, test }: Transfer): boolean {
  return train.length === 1 && train[0] === test;
}

/** Every cell as a result on its test corpus. */
export function transfersOf({ cells, leaveOneOut, pipeline }: Matrix): Tested[] {
  return [...cells, ...leaveOneOut].map((cell) => ({
    ...cell,
    corpus: cell.test,
    pipeline: isWithin(cell) ? pipeline : `${pipeline}, trained on ${listed(cell.train)}`,
  }));
}

function rowsOf({ corpora, leaveOneOut }: Matrix): string[] {
  return leaveOneOut.length > 0 ? [...corpora, OTHERS] : [...corpora];
}

function rowOf({ corpora }: Matrix, { train }: Transfer): number {
  return train.length > 1 ? corpora.length : corpora.indexOf(train[0]);
}

function draw(study: Matrix, scoring: Scoring): string {
  // Corpora have different baselines, so the colour shows the distance from each one's own.
  const cells = transfersOf(study).map((cell) => ({
    row: rowOf(study, cell),
    column: study.corpora.indexOf(cell.test),
    value: scoring.gain(cell) / (scoring.guessing(cell) || 1),
    text: `${figure(cell.score.value)}${scoring.beatsGuessing(cell) ? '' : '†'}`,
    outlined: isWithin(cell),
  }));
  return heatMap({
    rows: { title: 'Trained on', labels: rowsOf(study) },
    columns: { title: 'Tested on', labels: study.corpora },
    cells,
    shades: [0, Math.max(0.2, ...cells.map(({ value }) => value))],
    cellSize: 76,
  });
}

function studyBlocks(study: Matrix, scoring: Scoring): Block[] {
  const { name, corpora, pipeline, notes } = study;
  const transfers = transfersOf(study);
  const trainedOn = rowsOf(study);
  return [
    heading(titleOf(study, `${quoted(pipeline)} on ${listed(corpora.map(quoted))}`)),
    chart(
      `${scoring.name}. Darker cells are further ahead of guessing, and † marks those that do not clearly beat it. Outlined cells are within one corpus.`,
      () => draw(study, scoring),
    ),
    ...table(
      name,
      `${scoring.name} of ${quoted(pipeline)}, tested on each column’s corpus.`,
      [...trainedOn.keys()],
      [
        ['Trained on', (row) => trainedOn[row]],
        ...corpora.map(
          (corpus): Column<number> => [
            corpus,
            (row) => transfers.find((cell) => cell.test === corpus && rowOf(study, cell) === row)?.score,
          ],
        ),
      ],
    ),
    ...list(notes),
    ...cautionsOf(transfers),
    ...fold('Sizes, baselines and other measures', [
      ...table<Tested>(`${name}-cells`, 'Each cell, beside its baseline.', transfers, [
        ['Trained on', ({ train }) => listed(train)],
        ['Tested on', ({ test }) => test],
        ['Protocol', ({ protocol }) => protocol],
        ...scoring.columns(),
        ...SIZE_COLUMNS,
        ['Shared texts left out of training', ({ sharedTexts }) => sharedTexts],
      ]),
      ...measureTables(name, transfers),
    ]),
  ];
}

function finding(study: Matrix, scoring: Scoring): string {
  const cells = transfersOf(study).filter(({ train }) => train.length === 1);
  const across = cells.filter((cell) => !isWithin(cell));
  const within = `The pipeline ${quoted(study.pipeline)} scores ${span(cells.filter(isWithin))} within a corpus`;
  if (across.length === 0) return `${within}.`;
  const clear = across.filter((cell) => scoring.beatsGuessing(cell)).length;
  return `${within}, and ${span(across)} when it is trained on one and tested on another. It clearly beats guessing in ${clear} of those ${across.length} transfers.`;
}

export function matrixSection(results: ExperimentResults): Section {
  const scoring = new Scoring(results);
  const studies = studiesOf(results, 'matrix');
  return {
    title: 'Across corpora',
    guide:
      'A model that has learned the label, and not one corpus’s topics or genre, also does well on the other corpora.',
    blocks: studies.flatMap((study) => studyBlocks(study, scoring)),
    findings: studies.map((study) => finding(study, scoring)),
  };
}
