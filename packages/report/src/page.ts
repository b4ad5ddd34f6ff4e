import { createHash } from 'node:crypto';
import type { Block, Cell, Chart, Section, Table } from './blocks.js';
import { cellText, figure, intervalText, printable } from './format.js';
import { STYLE } from './style.js';
import { isEstimate, numericColumns } from './table-files.js';

const SCRIPT = `
for (const button of document.querySelectorAll('button')) button.addEventListener('click', () => {
  const figure = button.closest('figure');
  const svg = new XMLSerializer().serializeToString(figure.querySelector('svg'));
  const link = document.createElement('a');
  link.href = 'data:image/svg+xml;charset=utf-8,' + encodeURIComponent(svg);
  link.download = figure.id + '.svg';
  link.click();
});
addEventListener('beforeprint', () => {
  for (const details of document.querySelectorAll('details')) details.open = true;
});
`;

// The page can fetch nothing, and run nothing but the script above.
const POLICY = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${createHash('sha256').update(SCRIPT).digest('base64')}'`;

const LONG_CELL = 28;
const ROW_CHART_WIDTH = 340;
/** On a narrow screen a chart shrinks this far, and then scrolls, so that its text can still be read. */
const LEAST_SCALE = 0.72;

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function cellHtml(cell: Cell, numeric: boolean): string {
  if (isEstimate(cell))
    return `<td class="number">${figure(cell.value)} <span class="interval">${intervalText(cell)}</span></td>`;
  const text = cellText(cell);
  return `<td class="${numeric ? 'number' : text.length > LONG_CELL ? 'long' : ''}">${escaped(text)}</td>`;
}

function tableHtml(table: Table, number: string): string {
  const numeric = numericColumns(table);
  const header = table.header.map(
    (title, column) => `<th scope="col"${numeric[column] ? ' class="number"' : ''}>${escaped(title)}</th>`,
  );
  const rows = table.rows.map(
    (row) => `<tr>${row.map((cell, column) => cellHtml(cell, numeric[column])).join('')}</tr>`,
  );
  return `<figure id="${table.name}"><figcaption><b>Table ${number}.</b> ${escaped(table.caption)}</figcaption>
<div class="scroll"><table><thead><tr>${header.join('')}</tr></thead><tbody>${rows.join('\n')}</tbody></table></div></figure>`;
}

function chartHtml({ caption, draw }: Chart, number: string): string {
  const svg = draw();
  const width = Number(/ width="([\d.]+)"/.exec(svg)?.[1]);
  return `<figure id="figure-${number}"${width > ROW_CHART_WIDTH ? ' class="wide"' : ''}><div class="scroll">
<div role="img" aria-label="${escaped(caption)}" style="min-width:${Math.round(LEAST_SCALE * width)}px">${svg}</div></div>
<figcaption><b>Figure ${number}.</b> ${escaped(caption)} <button>Save as SVG</button></figcaption></figure>`;
}

/** The first section stands above the table of contents. */
export function pageHtml(
  title: string,
  description: string | undefined,
  sections: readonly Section[],
): string {
  // What is folded away is numbered A1, A2 and so on, which leaves no gaps in the numbers that are on show.
  const counts = new Map<string, number>();
  function nextNumber(kind: string, series: string): string {
    counts.set(kind + series, (counts.get(kind + series) ?? 0) + 1);
    return `${series}${counts.get(kind + series)}`;
  }
  const blocksHtml = (blocks: readonly Block[], series = ''): string =>
    blocks.map((block) => blockHtml(block, series)).join('\n');
  function blockHtml(block: Block, series: string): string {
    switch (block.kind) {
      case 'table':
        return tableHtml(block, nextNumber(block.kind, series));
      case 'chart':
        return chartHtml(block, nextNumber(block.kind, series));
      case 'heading':
        return `<h3>${escaped(block.text)}</h3>`;
      case 'paragraph':
        return `<p>${escaped(block.text)}</p>`;
      case 'list':
      case 'cautions':
        return `<ul class="${block.kind}">${block.items.map((item) => `<li>${escaped(item)}</li>`).join('')}</ul>`;
      case 'row':
        return `<div class="row">${blocksHtml(block.blocks, series)}</div>`;
      case 'fold':
        return `<details><summary>${escaped(block.title)}</summary>${blocksHtml(block.blocks, 'A')}</details>`;
    }
  }
  const [first, ...others] = sections.map(
    ({ title: name, guide, blocks }, place) => `<section id="section-${place}"><h2>${escaped(name)}</h2>
${guide ? `<p class="guide">${escaped(guide)}</p>` : ''}${blocksHtml(blocks)}</section>`,
  );
  const links = sections.map((section, place) => `<a href="#section-${place}">${escaped(section.title)}</a>`);
  return printable(`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${escaped(title)}</title><style>${STYLE}</style></head>
<body><main><h1>${escaped(title)}</h1>${description ? `<p>${escaped(description)}</p>` : ''}
${first}
<nav>${links.slice(1).join('')}</nav>
${others.join('\n')}
</main><script>${SCRIPT}</script></body></html>
`);
}
