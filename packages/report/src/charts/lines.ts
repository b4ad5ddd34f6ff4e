import * as Plot from '@observablehq/plot';
import { COLOURS, drawSvg, GREY, titled } from './canvas.js';

export interface Series {
  readonly label: string;
  readonly points: readonly (readonly [x: number, y: number])[];
  /** Draws each point as a dot of this area. */
  readonly sizes?: readonly number[];
}

interface LineOptions {
  readonly x: string;
  readonly y: string;
  readonly width?: number;
  /** Both axes run from 0 to 1, with a diagonal. */
  readonly square?: boolean;
  /** Each point starts a bin, and the last ends one. */
  readonly bins?: boolean;
  /** A level to compare with. */
  readonly reference?: { readonly label: string; readonly value: number };
}

/** Splits series among charts, so that no chart uses a colour twice. */
export function perChart<Item>(items: readonly Item[]): Item[][] {
  const charts = Math.ceil(items.length / COLOURS.length);
  const size = Math.ceil(items.length / charts);
  return Array.from({ length: charts }, (_, place) => items.slice(place * size, (place + 1) * size));
}

export function lineChart(series: readonly Series[], options: LineOptions): string {
  const { x, y, width = 308, square, bins, reference } = options;
  const domain = square ? [0, 1] : undefined;
  const dashed = { stroke: GREY, strokeDasharray: '4 3' };
  const curve = bins ? 'step-after' : 'linear';
  const marks = series.map(({ points, sizes }, place) => {
    const colour = COLOURS[place];
    return [
      bins ? Plot.areaY(points, { x: '0', y: '1', curve, fill: colour, fillOpacity: 0.15 }) : null,
      Plot.line(points, { curve, stroke: colour, strokeWidth: 1.8 }),
      sizes ? Plot.dot(points, { fill: colour, r: sizes }) : null,
    ];
  });
  const diagonal = [0, 1].map((end) => [end, end]);
  return drawSvg(
    {
      width,
      height: bins ? 200 : 288,
      marginLeft: square || bins ? 50 : 62,
      marginRight: 18,
      x: { ...titled(x), domain, ticks: bins ? 3 : width / 70 },
      y: { ...titled(y), domain, ticks: 5, grid: true, nice: true },
      r: { range: [1, 7] },
      marks: [
        square ? Plot.line(diagonal, dashed) : null,
        reference && Plot.ruleY([reference.value], dashed),
        marks,
      ],
    },
    [
      ...series.map(({ label }, place) => ({ label, colour: COLOURS[place] })),
      ...(reference ? [{ label: reference.label, colour: GREY, symbol: '╌' }] : []),
    ],
  );
}
