import { fileURLToPath } from 'node:url';
import { InputError, type Model } from '@stylome/core';
import type { Source } from '@stylome/node';
import { z } from 'zod';

/** One or more paths, a reading request, or documents. */
export type Corpus = string | URL | readonly (string | URL)[] | Source;

const isPath = (value: unknown): value is string | URL => typeof value === 'string' || value instanceof URL;
const pathOf = (path: string | URL): string => (typeof path === 'string' ? path : fileURLToPath(path));

export function sourceOf(corpus: Corpus): Source {
  const list: unknown[] = Array.isArray(corpus) ? corpus : [corpus];
  if (list.length > 0 && list.every(isPath)) return { paths: list.map(pathOf) };
  const given = Object(corpus) as { paths?: unknown };
  if (Array.isArray(given.paths) || Symbol.iterator in given || Symbol.asyncIterator in given)
    return corpus as Source;
  throw new InputError(
    "A corpus is a path, a list of paths or of documents, or a request such as { paths: ['a.csv'] }.",
  );
}

export function assertModel(model: Model): void {
  if (!model?.spec) throw new InputError('Give a model from train, or from loadModel(path).');
}

const ids = z.array(z.string());
const hook = z.function();
const runtime = { plugins: z.array(z.unknown()), workers: z.int().min(0) };
const job = {
  ...runtime,
  label: z.string(),
  language: z.string(),
  preset: z.string(),
  features: ids,
  masks: ids,
  transforms: ids,
  learner: z.string(),
  weighting: z.enum(['documents', 'classes', 'authors']),
  threshold: z.enum(['learner', 'validated']),
  options: z.record(z.string(), z.record(z.string(), z.unknown())),
  seed: z.int(),
  onRead: hook,
};
const validation = {
  ...job,
  task: z.enum(['classify', 'regress']),
  folds: z.int().min(2),
  foldsFrom: z.string(),
  balance: z.boolean(),
  onFit: hook,
};

const OPTIONS = {
  train: { ...validation, validate: z.boolean(), notice: z.string(), test: ids },
  evaluate: { ...validation, split: z.enum(['author', 'random', 'time']), calibrate: z.boolean() },
  stream: {
    ...job,
    checkpoint: z.string(),
    reportAll: z.boolean(),
    signal: z.instanceof(AbortSignal),
    onBatch: hook,
  },
  predict: {
    ...runtime,
    by: z.enum(['document', 'author']),
    explain: z.int().min(0).or(z.literal(Infinity)),
    minConfidence: z.number().min(0).max(1),
  },
} as const;

/** A mistyped option would otherwise give another figure, and no sign of it. */
export function checkOptions(name: keyof typeof OPTIONS, options: object): void {
  const schemas: Readonly<Record<string, z.ZodType>> = OPTIONS[name];
  for (const [key, value] of Object.entries(options)) {
    if (value === undefined) continue;
    if (!Object.hasOwn(schemas, key)) {
      const reading =
        name === 'predict' ? '' : ' Those for reading go with the corpus, as in { paths, where, order }.';
      throw new InputError(
        `${name} has no option "${key}". Its options: ${Object.keys(schemas).join(', ')}.${reading}`,
      );
    }
    const fault = schemas[key].safeParse(value).error?.issues[0].message;
    if (fault) throw new InputError(`The option ${key} cannot be ${JSON.stringify(value)}: ${fault}`);
  }
}
