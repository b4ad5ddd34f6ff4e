import * as Plot from '@observablehq/plot';
import type { Interval } from '@stylome/core';
import { figure } from '../format.js';
import { COLOURS, drawSvg, GREY, type KeyEntry, namedRows, titled, widestOf } from './canvas.js';

const ROW_HEIGHT = 26;
const PLOT_WIDTH = 280;
const GOLDEN_RATIO = 0.618034;

export interface ScoreRow {
  readonly label: string;
  readonly value: number;
  readonly interval: Interval;
  readonly guessing: number;
  /** The figure of each repeated split. */
  readonly values?: readonly number[];
}

const byPlace = (_: unknown, place: number): number => place;

/** A chart with a row for each label, and a note at the right of each. */
function drawRows(
  labels: readonly string[],
  notes: readonly string[],
  x: Plot.ScaleOptions,
  marks: Plot.Markish[],
  key?: readonly KeyEntry[],
): string {
  const { y, marginLeft } = namedRows(labels);
  const marginRight = widestOf(notes) + 18;
  const noted = Plot.text(notes, { y: byPlace, frameAnchor: 'right', textAnchor: 'start', dx: 12 });
  return drawSvg(
    {
      width: marginLeft + PLOT_WIDTH + marginRight,
      height: 48 + ROW_HEIGHT * labels.length,
      marginLeft,
      marginRight,
      x: { grid: true, ticks: 5, nice: true, ...x },
      y: { ...y, padding: 0.15 },
      marks: [...marks, noted],
    },
    key,
  );
}

/** Each figure with its interval, beside what guessing gets. The axis reaches all of `span`. */
export function scoreChart(
  rows: readonly ScoreRow[],
  metric: string,
  guessing: string,
  span: readonly number[],
): string {
  const [colour] = COLOURS;
  // Splits often tie, so their dots are spread over the row's height, in five lanes.
  const lanes = [0, 1, 2, 3, 4].map((lane) =>
    Plot.dot(
      rows.flatMap(({ values = [] }, row) =>
        values
          .filter((_, split) => Math.floor(5 * ((split * GOLDEN_RATIO) % 1)) === lane)
          .map((value) => ({ row, value })),
      ),
      { x: 'value', y: 'row', dy: 3.5 * (lane - 2), r: 1.7, fill: colour, fillOpacity: 0.25 },
    ),
  );
  const repeated = rows.some(({ values }) => values);
  const ink = repeated ? 'black' : colour;
  return drawRows(
    rows.map(({ label }) => label),
    rows.map(({ value }) => figure(value)),
    { ...titled(metric), insetLeft: 6 },
    [
      Plot.ruleX(span, { strokeOpacity: 0 }),
      repeated ? lanes : [],
      Plot.tickX(rows, { x: 'guessing', y: byPlace, stroke: COLOURS[1], strokeWidth: 2 }),
      Plot.ruleY(rows, {
        x1: ({ interval }: ScoreRow) => interval[0],
        x2: ({ interval }: ScoreRow) => interval[1],
        y: byPlace,
        stroke: ink,
        strokeWidth: repeated ? 1.2 : 2,
      }),
      Plot.dot(rows, { x: 'value', y: byPlace, r: 4, fill: ink }),
    ],
    [
      { label: repeated ? 'Mean, and middle 95%' : 'Figure, and 95% interval', colour: ink, symbol: '●' },
      ...(repeated ? [{ label: 'One split', colour, symbol: '•' }] : []),
      { label: guessing, colour: COLOURS[1], symbol: '❙' },
    ],
  );
}

export interface Bar {
  readonly label: string;
  readonly value: number;
  /** The place of its class, which gives its colour. */
  readonly group: number;
  readonly note: string;
}

export function barChart(bars: readonly Bar[], axis: string): string {
  const fill = ({ group }: Bar): string => COLOURS[group] ?? GREY;
  return drawRows(
    bars.map(({ label }) => label),
    bars.map(({ note }) => note),
    titled(axis),
    [Plot.barX(bars, { x: 'value', y: byPlace, fill, insetTop: 3, insetBottom: 3 })],
  );
}
