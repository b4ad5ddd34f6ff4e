import { InputError, isInputError } from '@stylome/core';
import type { core } from 'zod';
import { type Experiment, experimentSchema } from './schema.js';

/** A place in an experiment, such as `['studies', 0, 'grid']`. */
export type Place = readonly (string | number)[];

/** A fault in an experiment. Whoever read the file can turn `place` into a line. */
export class ExperimentError extends InputError {
  readonly place: Place;

  constructor(place: Place, message: string, options?: ErrorOptions) {
    super(place.length > 0 ? `${place.join('.')}: ${message}` : message, options);
    this.place = place;
  }
}

export function placeOf(error: unknown): Place | undefined {
  return (error as Partial<ExperimentError> | undefined)?.place;
}

/** Blames a user's fault in `work` on this place, unless it has one. */
export async function at<Result>(place: Place, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw isInputError(error) && !placeOf(error)
      ? new ExperimentError(place, error.message, { cause: error })
      : error;
  }
}

function wording(issue: core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_type' && issue.input === undefined) return 'This is missing.';
  if (issue.code === 'invalid_union' && Array.isArray(issue.options))
    return `Choose from: ${issue.options.join(', ')}.`;
  if (issue.code !== 'unrecognized_keys') return undefined;
  const { shape } = (issue.inst as core.$ZodObject)._zod.def;
  return `There is no such key.${shape ? ` Choose from: ${Object.keys(shape).join(', ')}.` : ''}`;
}

function assertNames(place: Place, given: readonly string[], kind: string, known: object): void {
  for (const [index, name] of given.entries()) {
    if (!Object.hasOwn(known, name)) {
      const choices = Object.keys(known).join(', ');
      throw new ExperimentError([...place, index], `There is no ${kind} "${name}". Choose from: ${choices}.`);
    }
    if (given.indexOf(name) < index)
      throw new ExperimentError([...place, index], `"${name}" is listed twice.`);
  }
}

/** Checks all that needs no plugin and no corpus, and fills in the defaults. */
export function parseExperiment(given: unknown): Experiment {
  const parsed = experimentSchema.safeParse(given, { error: wording });
  if (!parsed.success) {
    // A misspelled key also makes the right one missing, and is the better clue.
    const { issues } = parsed.error;
    const stray = issues.find((issue) => issue.code === 'unrecognized_keys');
    const { path, message } = stray ?? issues[0];
    throw new ExperimentError([...path, ...(stray?.keys.slice(0, 1) ?? [])] as Place, message);
  }
  const { corpora, pipelines, sharedAuthors, studies } = parsed.data;
  for (const [key, entries] of Object.entries({ corpora, pipelines }))
    if (Object.keys(entries).length === 0) throw new ExperimentError([key], 'Name one or more.');
  for (const [index, names] of sharedAuthors.entries())
    assertNames(['sharedAuthors', index], names, 'corpus', corpora);
  for (const [index, study] of studies.entries()) {
    assertNames(['studies', index, 'corpora'], study.corpora ?? [], 'corpus', corpora);
    assertNames(['studies', index, 'pipelines'], study.pipelines ?? [], 'pipeline', pipelines);
  }
  return parsed.data;
}
