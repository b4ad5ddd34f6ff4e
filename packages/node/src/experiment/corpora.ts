import { createHash } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { addDrops, type Document, excerptOf, InputError, labelKey, namedAuthorOf } from '@stylome/core';
import { applySteps, type CorpusRequest, planSteps } from '@stylome/corpus';
import {
  type CorpusEntry,
  type Experiment,
  labelCorpus,
  type OpenedCorpus,
} from '@stylome/evaluation/experiment';
import { languageOf, namedLanguage } from '../language.js';
import { missingLabel } from '../prepare.js';
import type { Runtime } from '../runtime.js';
import { readSource, SAMPLE_DOCUMENTS, type Source, type SourceHooks } from '../source.js';

/** All that decides a corpus's documents. Paths are as written, so that each machine has its own folder. */
export interface CorpusRecipe extends CorpusEntry, Pick<Experiment, 'task' | 'classes' | 'seed'> {
  readonly name: string;
  readonly label: string;
}

export interface LoadedCorpus extends OpenedCorpus {
  readonly documents: readonly Document[];
}

export function recipeOf(experiment: Experiment, name: string): CorpusRecipe {
  const { label, task, classes, seed, corpora } = experiment;
  return { name, task, classes, seed, ...corpora[name], label: corpora[name].label ?? label };
}

export function pathsOf({ path = [] }: Pick<CorpusEntry, 'path'>, folder: string): string[] {
  const paths = [path].flat().map((one) => resolve(folder, one));
  if (paths.length === 0) throw new InputError('It needs a "path".');
  const absent = paths.find((one) => !existsSync(one));
  if (absent)
    throw new InputError(`There is no ${absent}. Mend the path, or name its folder with --corpora.`);
  return paths;
}

function requestOf(recipe: CorpusRecipe, paths: readonly string[], folder: string): CorpusRequest {
  const where = Object.entries(recipe.where ?? {}).map(([field, values]) => [
    field,
    [values].flat().map(String),
  ]);
  const labels = recipe.labels && resolve(folder, recipe.labels);
  return { ...recipe, paths, labels, where: Object.fromEntries(where) as CorpusRequest['where'] };
}

export async function readDocuments(
  batches: ReturnType<typeof readSource>,
): Promise<{ documents: Document[]; dropped: Record<string, number> }> {
  const documents: Document[] = [];
  const dropped = {};
  for await (const batch of batches) {
    addDrops(dropped, batch.dropped);
    for (const document of batch.documents) documents.push(document);
  }
  return { documents, dropped };
}

/** A document may name its file. That counts only from the corpus folder on, which differs between machines. */
function hashOf(documents: readonly Document[], folder: string): string {
  const start = join(resolve(folder), sep);
  const portable = (_: string, value: unknown): unknown =>
    typeof value === 'string' && value.startsWith(start) ? value.slice(start.length) : value;
  const hash = createHash('sha256');
  for (const { text, ...fields } of documents)
    hash.update(JSON.stringify([fields, text.length], portable)).update(text);
  return hash.digest('hex');
}

export interface LoadOptions extends SourceHooks {
  readonly folder: string;
  /** Documents at hand, in place of the recipe's files. The filters still apply. */
  readonly documents?: Exclude<Source, CorpusRequest>;
}

export async function loadCorpus(
  runtime: Runtime,
  recipe: CorpusRecipe,
  options: LoadOptions,
): Promise<LoadedCorpus> {
  const { folder, documents: given } = options;
  const request = requestOf(recipe, given ? [] : pathsOf(recipe, folder), folder);
  const steps = given ? await planSteps(request) : [];
  const read = await readDocuments(applySteps(steps, readSource(runtime, given ?? request, options)));
  const missing = missingLabel(read, recipe.label);
  if (missing) throw missing;
  const { documents, task, ...counts } = labelCorpus(read.documents, read.dropped, recipe);
  const sample = documents.slice(0, SAMPLE_DOCUMENTS);
  const language = recipe.language
    ? namedLanguage(recipe.language, runtime.registry)
    : await languageOf(
        sample,
        sample.map(({ text }) => excerptOf(text)),
        runtime.registry,
      );
  return {
    facts: {
      name: recipe.name,
      hash: hashOf(documents, folder),
      language: language ?? null,
      documents: documents.length,
      ...counts,
    },
    task,
    dated: documents.every(({ time }) => time !== undefined),
    authorKeys: new Set(documents.flatMap((document) => namedAuthorOf(document) ?? []).map(labelKey)),
    origin: given
      ? undefined
      : request.paths
          .map((path) => realpathSync(path))
          .sort()
          .join('\0'),
    documents,
  };
}
