import type { Setting } from '@stylome/evaluation/experiment';
import type { Cell, Estimate } from './blocks.js';

const counts = new Intl.NumberFormat('en');
const figures = new Intl.NumberFormat('en', {
  minimumFractionDigits: 3,
  maximumFractionDigits: 3,
  signDisplay: 'negative',
});
const lists = new Intl.ListFormat('en-GB');

export function figure(value: number): string {
  return figures.format(value).replace('-', '−');
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(0)}%`;
}

export function intervalText({ interval }: Estimate): string {
  return interval ? `(${interval.map(figure).join(' to ')})` : '';
}

export function estimateText(estimate: Estimate): string {
  return `${figure(estimate.value)} ${intervalText(estimate)}`.trimEnd();
}

export function settingText(setting: Setting): string {
  if (typeof setting !== 'number') return String(setting);
  return Number.isInteger(setting) ? counts.format(setting) : String(Number(setting.toPrecision(4)));
}

export function cellText(cell: Cell): string {
  return typeof cell === 'object' && cell ? estimateText(cell) : settingText(cell ?? '');
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${counts.format(count)} ${count === 1 ? noun : plural}`;
}

export function listed(items: readonly string[]): string {
  return lists.format(items);
}

export function quoted(name: string): string {
  return `“${name}”`;
}

/** XML cannot hold control characters, and marks of direction would reorder the text around a name. */
export function printable(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, (control) => (/[\t\n\r]/.test(control) ? control : '\ufffd'))
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '');
}
