import type { ExperimentResults, GridPoint, Setting } from '@stylome/evaluation/experiment';
import {
  type Block,
  type Column,
  chart,
  estimate,
  fold,
  heading,
  paragraph,
  type Section,
  table,
} from '../blocks.js';
import { heatMap } from '../charts/heat-map.js';
import { counted, figure, listed, quoted, settingText } from '../format.js';
import { cautionsOf, type Placed, Scoring, studiesOf, titleOf } from '../scores.js';

type Tuning = Placed<'tuning'>;

/** `modified-balanced-winnow.alpha` is `alpha`, unless another axis ends so too. */
function axisNames({ axes }: Tuning): string[] {
  const short = axes.map(({ name }) => name.slice(name.lastIndexOf('.') + 1));
  return new Set(short).size === short.length ? short : axes.map(({ name }) => name);
}

function described(study: Tuning, settings: readonly Setting[], axes = [...settings.keys()]): string {
  return listed(axes.map((axis) => `${axisNames(study)[axis]} = ${settingText(settings[axis])}`));
}

/** The two longest axes. Any others are held at their best settings. */
function gridChart(study: Tuning, scoring: Scoring): Block {
  const { axes, points, best, protocol } = study;
  const [across, down, ...held] = [...axes.keys()].sort(
    (a, b) => axes[b].values.length - axes[a].values.length,
  );
  const isBestOn = (some: readonly number[], { settings }: GridPoint): boolean =>
    some.every((axis) => settings[axis] === best.settings[axis]);
  const placeOn = (axis: number | undefined, { settings }: GridPoint): number =>
    axis === undefined ? 0 : axes[axis].values.indexOf(settings[axis]);
  const drawn = (axis: number | undefined): { title: string; labels: string[] } =>
    axis === undefined
      ? { title: '', labels: [''] }
      : { title: axisNames(study)[axis], labels: axes[axis].values.map(settingText) };
  const cells = points
    .filter((point) => isBestOn(held, point))
    .map((point) => ({
      row: placeOn(down, point),
      column: placeOn(across, point),
      value: point.value,
      text: figure(point.value),
      outlined: isBestOn([...axes.keys()], point),
    }));
  const [worst] = scoring.bestFirst(cells, ({ value }) => value).slice(-1);
  const fixed = held.length > 0 ? `, with ${described(study, best.settings, held)}` : '';
  return chart(`${scoring.name} (${protocol})${fixed}. Darker is better, and the best is outlined.`, () =>
    heatMap({
      rows: drawn(down),
      columns: drawn(across),
      cells,
      shades: [worst.value, best.value],
      cellSize: 52,
    }),
  );
}

function finding(study: Tuning, scoring: Scoring): string {
  const { corpus, pipeline, protocol, points, best, nested } = study;
  const fair = nested
    ? `Tested on documents that had no part in the choice, tuning gives ${scoring.verdict({ ...nested, corpus })}.`
    : 'That is too good, since it was chosen on the documents that score it.';
  return `Of ${counted(points.length, 'setting')} of ${quoted(pipeline)} on ${quoted(corpus)} (${protocol}), ${described(study, best.settings)} scores best: ${figure(best.value)}. ${fair}`;
}

function studyBlocks(study: Tuning, scoring: Scoring): Block[] {
  const { name, corpus, pipeline, axes, points, best, nested, protocol } = study;
  const settings = axes.map(
    (axis, place): Column<Pick<GridPoint, 'settings'>> => [
      axis.name,
      ({ settings: { [place]: setting } }) => (typeof setting === 'boolean' ? String(setting) : setting),
    ],
  );
  const chosen = nested?.chosen.map((own, place) => ({ settings: own, part: place + 1 })) ?? [];
  return [
    heading(titleOf(study, `${quoted(pipeline)} on ${quoted(corpus)}`)),
    paragraph(finding(study, scoring)),
    gridChart(study, scoring),
    ...cautionsOf(nested ? [nested] : []),
    ...fold('The choices, and every setting', [
      ...table(
        `${name}-best`,
        'The best setting, and the fair figure for tuning.',
        [
          {
            how: `The best of the grid: ${described(study, best.settings)}`,
            protocol,
            score: estimate(best.value),
          },
          ...(nested ? [{ ...nested, how: 'Chosen without the test documents' }] : []),
        ],
        [
          ['Setting', ({ how }) => how],
          ['Protocol', (row) => row.protocol],
          [scoring.name, ({ score }) => score],
        ],
      ),
      ...table<(typeof chosen)[number]>(
        `${name}-chosen`,
        'The setting that was chosen for each test fold.',
        chosen,
        [['Fold', ({ part }) => part], ...settings],
      ),
      ...table<GridPoint>(
        name,
        `Every setting of ${quoted(pipeline)} on ${quoted(corpus)} (${protocol}).`,
        points,
        [...settings, [scoring.name, ({ value }) => estimate(value)]],
      ),
    ]),
  ];
}

export function tuningSection(results: ExperimentResults): Section {
  const scoring = new Scoring(results);
  const studies = studiesOf(results, 'tuning');
  return {
    title: 'Tuning',
    guide:
      'The map shows how much the settings matter. Its best cell was picked with hindsight, so it is no figure to report.',
    blocks: studies.flatMap((study) => studyBlocks(study, scoring)),
    findings: studies.map((study) => finding(study, scoring)),
  };
}
