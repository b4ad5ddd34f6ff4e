import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';

// Okabe and Ito's colours, which readers with colour blindness can tell apart.
export const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#000000'];
export const GREY = '#6b727c';

const FONT_SIZE = 12;
export const LINE_HEIGHT = 17;
const MOST_LABEL_CHARACTERS = 40;

const { document } = parseHTML('<html></html>');

/** Node cannot measure text, so this is a generous guess. Letters of East Asian scripts are square. */
function textWidth(text: string): number {
  const squares = text.match(/[\u2e80-\u{1ffff}]/gu)?.length ?? 0;
  const capitals = text.match(/[\p{Lu}\p{sc=Cyrillic}\d]/gu)?.length ?? 0;
  return FONT_SIZE * (0.56 * text.length + 0.5 * squares + 0.1 * capitals);
}

export function widestOf(texts: readonly string[]): number {
  return Math.ceil(texts.reduce((widest, text) => Math.max(widest, textWidth(text)), 0));
}

/** One line, cut in the middle: names often differ only at their ends. The tables have them whole. */
export function shortened(text: string, most = MOST_LABEL_CHARACTERS): string {
  const letters = Array.from(text.replace(/\s+/g, ' '));
  if (letters.length > most) letters.splice(most / 2, letters.length - most + 1, '…');
  return letters.join('');
}

/** Rows go by their places, so that Plot never takes a name for a date, or two equal names for one row. */
export function namedRows(labels: readonly string[]): { y: Plot.ScaleOptions; marginLeft: number } {
  const names = labels.map((label) => shortened(label));
  return {
    y: {
      type: 'band',
      domain: [...names.keys()],
      tickFormat: (row: number) => names[row],
      tickSize: 0,
      label: null,
    },
    marginLeft: widestOf(names) + 14,
  };
}

export interface KeyEntry {
  readonly label: string;
  readonly colour: string;
  readonly symbol?: string;
}

interface Canvas extends Plot.PlotOptions {
  readonly width: number;
  /** Without the key. */
  readonly height: number;
  readonly marginLeft: number;
  readonly marks: Plot.Markish[];
}

/** Plot's own legends are HTML beside the SVG, and a saved chart would lose them. This key is inside it. */
export function drawSvg(canvas: Canvas, key: readonly KeyEntry[] = []): string {
  const start = key.length < 3 && widestOf(key.map(({ label }) => label)) < 70 ? canvas.marginLeft : 4;
  let [left, line] = [start, 0];
  const placed = key.map(({ label, colour, symbol = '■' }) => {
    const text = shortened(label);
    const room = textWidth(text) + 26;
    if (left > start && left + room > canvas.width) [left, line] = [start, line + 1];
    left += room;
    return { text, colour, symbol, left: left - room, line };
  });
  const keyHeight = key.length > 0 ? LINE_HEIGHT * (line + 1) + 4 : 0;
  const marginTop = (canvas.marginTop ?? 8) + keyHeight;
  const keyMarks = placed.flatMap((entry) => {
    const dx = entry.left - canvas.marginLeft;
    const at = { frameAnchor: 'top-left', dy: 4 + LINE_HEIGHT * entry.line - marginTop } as const;
    return [
      Plot.text([entry.symbol], { ...at, dx, fill: entry.colour }),
      Plot.text([entry.text], { ...at, dx: dx + 14 }),
    ];
  });
  const svg = Plot.plot({
    marginBottom: 40,
    ...canvas,
    document,
    marginTop,
    height: canvas.height + keyHeight,
    marks: [...canvas.marks, ...keyMarks],
  });
  svg.setAttribute('font-size', String(FONT_SIZE));
  svg.setAttribute('font-family', 'Helvetica, Arial, sans-serif');
  return svg.outerHTML;
}

/** The title of an axis, centred and without Plot's arrow. */
export function titled(label: string): Plot.ScaleOptions {
  return { label: shortened(label, 60), labelAnchor: 'center', labelArrow: 'none' };
}
