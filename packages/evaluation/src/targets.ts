import { classKey, InputError, LabelIndex } from '@stylome/core';

export type Task = 'classify' | 'regress';

const MAX_CLASSES = 256;
const MOST_NUMERIC_CLASSES = 10;

export interface Targets {
  /** In alphabetical order; empty for a numeric label. */
  readonly classes: readonly string[];
  readonly targets: Float64Array;
}

export function assertFewClasses(names: readonly string[], label: string): void {
  if (names.length <= MAX_CLASSES) return;
  throw new InputError(
    `The label "${label}" has more than ${MAX_CLASSES} values, such as "${names[MAX_CLASSES].slice(0, 40)}". ` +
      'Name the right field with --label.',
  );
}

/** A comma is the decimal sign, as in many spreadsheets. */
export function numberIn(label: string): number {
  return /^[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d{1,2})?$/i.test(label)
    ? Number(label.replace(',', '.'))
    : Number.NaN;
}

/** A stray word among numbers must not turn ages into dozens of classes. */
export function looksNumeric(labels: readonly string[]): boolean {
  const numbers = labels.map(numberIn).filter(Number.isFinite);
  return numbers.length > labels.length / 2 && new Set(numbers).size > MOST_NUMERIC_CLASSES;
}

function assertNumbers(
  labels: readonly string[],
  numbers: Float64Array,
  ids: readonly string[],
  label: string,
): void {
  const fault = (row: number, advice: string): InputError =>
    new InputError(`Document ${ids[row]} has "${labels[row]}" for the numeric label "${label}". ${advice}`);
  const text = numbers.findIndex(Number.isNaN);
  if (text >= 0) throw fault(text, 'Make it a number or leave it blank, or use --task classify.');
  const withComma = labels.filter((value) => value.includes(','));
  if (withComma.length > 0 && withComma.every((value) => /^[+-]?[1-9]\d{0,2},\d{3}$/.test(value))) {
    throw fault(
      labels.indexOf(withComma[0]),
      'That could be a fraction or thousands: write it with no comma.',
    );
  }
}

/** With no task given, a numeric label with more than ten values is regressed. */
export function readTargets(
  labels: readonly string[],
  ids: readonly string[],
  label: string,
  task?: Task,
): Targets {
  if (task === 'regress' || (task === undefined && looksNumeric(labels))) {
    const numbers = Float64Array.from(labels, numberIn);
    assertNumbers(labels, numbers, ids, label);
    return { classes: [], targets: numbers };
  }
  const index = new LabelIndex([], classKey);
  const found = labels.map((value) => index.idOf(value));
  assertFewClasses(index.names, label);
  if (index.names.length < 2) {
    throw new InputError(
      `All ${labels.length} labelled documents have "${index.names[0]}" for "${label}". Learning needs two classes or more.`,
    );
  }
  const classes = index.names.toSorted(new Intl.Collator('en', { numeric: true }).compare);
  const places = index.names.map((name) => classes.indexOf(name));
  return { classes, targets: Float64Array.from(found, (id) => places[id]) };
}
