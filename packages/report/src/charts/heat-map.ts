import * as Plot from '@observablehq/plot';
import { figure } from '../format.js';
import { drawSvg, LINE_HEIGHT, shortened, titled, widestOf } from './canvas.js';

interface Axis {
  readonly title: string;
  readonly labels: readonly string[];
}

export interface HeatCell {
  readonly row: number;
  readonly column: number;
  /** What the colour shows. */
  readonly value: number;
  /** Written in the cell if there is room, and shown on hovering. */
  readonly text: string;
  readonly outlined?: boolean;
}

interface HeatMap {
  readonly rows: Axis;
  readonly columns: Axis;
  readonly cells: readonly HeatCell[];
  /** The values that are palest and darkest. */
  readonly shades: readonly [number, number];
  /** The side of a cell, where there is room. */
  readonly cellSize: number;
}

const MOST_SIDE = 520;
const LEAST_ROOM_FOR_TEXT = 40;
const MOST_LABEL_CHARACTERS = 24;

/** Labels every row or column if they fit, or else every second, and so on. */
function axisOf({ title, labels }: Axis, side: number): Plot.ScaleOptions {
  const every = Math.ceil((0.8 * LINE_HEIGHT) / side);
  const domain = [...labels.keys()];
  return {
    ...titled(title),
    type: 'band',
    domain,
    ticks: domain.filter((place) => place % every === 0),
    tickFormat: (place: number) => shortened(labels[place], MOST_LABEL_CHARACTERS),
    tickSize: 0,
    padding: 0,
    round: false,
  };
}

export function heatMap({ rows, columns, cells, shades: [pale, dark], cellSize }: HeatMap): string {
  const [cellHeight, cellWidth] = [rows, columns].map(({ labels }) =>
    Math.min(cellSize, MOST_SIDE / labels.length),
  );
  const [rowRoom, columnRoom] = [rows, columns].map(({ labels }) =>
    widestOf(labels.map((label) => shortened(label, MOST_LABEL_CHARACTERS))),
  );
  const slanted = columnRoom > cellWidth + 4;
  const marginLeft = Math.max(rowRoom + 32, slanted ? 0.71 * columnRoom : 0);
  const marginBottom = slanted ? 0.71 * columnRoom + 42 : 40;
  const depth = (value: number): number => (dark === pale ? 0.5 : (value - pale) / (dark - pale));
  const blues = Plot.scale({
    color: { type: 'linear', scheme: 'blues', domain: [0, 1], range: [0.03, 0.9], clamp: true },
  });
  const shadeOf = (value: number): string => blues.apply(depth(value));
  const written = Math.min(cellWidth, cellHeight) >= LEAST_ROOM_FOR_TEXT;
  const place = { x: 'column', y: 'row' };
  const gridWidth = cellWidth * columns.labels.length;
  const marginRight = Math.max(8, (widestOf([shortened(columns.title, 60)]) - gridWidth) / 2);
  return drawSvg(
    {
      width: Math.round(marginLeft + gridWidth + marginRight),
      height: Math.round(8 + cellHeight * rows.labels.length + marginBottom),
      marginLeft,
      marginRight,
      marginBottom,
      x: { ...axisOf(columns, cellWidth), tickRotate: slanted ? -45 : 0 },
      y: axisOf(rows, cellHeight),
      marks: [
        Plot.cell(cells, {
          ...place,
          fill: ({ value }: HeatCell) => shadeOf(value),
          title: 'text',
          inset: written ? 1 : 0,
        }),
        Plot.cell(
          cells.filter(({ outlined }) => outlined),
          { ...place, stroke: '#d55e00', strokeWidth: 2, inset: 1 },
        ),
        Plot.text(written ? cells : [], {
          ...place,
          text: 'text',
          lineHeight: 1.3,
          fill: ({ value }: HeatCell) => (depth(value) > 0.65 ? 'white' : 'black'),
        }),
      ],
    },
    written
      ? []
      : [0, 0.25, 0.5, 0.75, 1]
          .map((share) => pale + share * (dark - pale))
          .map((value) => ({ label: figure(value), colour: shadeOf(value) })),
  );
}
