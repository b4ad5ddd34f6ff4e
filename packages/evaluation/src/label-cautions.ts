import { labelKey } from '@stylome/core';

const PLACEHOLDER = /^(?:[-–—]+|unknown|unspecified|missing|неизвестно|не указано?)$/;
const MISSING_CODE = /^(?:-1|-?9{2,})$/;

/** Classes that may only say that the label is not known. Beside a plus, a minus is a class. */
export function placeholderCautions(label: string, classes: readonly string[]): string[] {
  const doubtful = classes.filter((name) => PLACEHOLDER.test(labelKey(name)));
  if (doubtful.length === 0 || classes.includes('+')) return [];
  return [
    `Learned as classes of "${label}": ${doubtful.map((name) => `"${name}"`).join(', ')}. ` +
      'If that means "not known", leave those cells blank, or choose the other classes with --where.',
  ];
}

/** Codes such as 999 and −1, which surveys give to missing answers, when they lie far from the other values. */
export function missingCodeCautions(label: string, targets: Float64Array): string[] {
  const values = [...new Set(targets)].sort((a, b) => a - b);
  const codes = values.filter((value) => MISSING_CODE.test(String(value)));
  const others = values.filter((value) => !codes.includes(value));
  const [low, high] = [others[0], others[others.length - 1]];
  const margin = (high - low) / 2;
  const far = codes.filter((code) => code < low - margin || code > high + margin);
  if (far.length === 0) return [];
  return [
    `"${label}" runs from ${low} to ${high}, but also has ${far.join(' and ')}. If that means "not known", leave those cells blank.`,
  ];
}
