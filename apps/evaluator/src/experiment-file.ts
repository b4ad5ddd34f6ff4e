import { dirname, resolve } from 'node:path';
import { InputError, messageOf } from '@stylome/core';
import { readTextFile } from '@stylome/corpus';
import { at, type Experiment, parseExperiment, placeOf } from '@stylome/evaluation/experiment';
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { inKeys } from './advice.js';

export interface OpenedFile {
  readonly experiment: Experiment;
  /** Adds the file and the line to an error that is about a place in the experiment. */
  readonly locate: (error: unknown) => unknown;
}

/** Where the file has the place or, if it lacks that, the nearest thing that should hold it. */
function offsetOf(document: Document, place: readonly (string | number)[]): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const step of place) {
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step)
      : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const start = pair?.key ?? node;
    if (isNode(start)) offset = start.range?.[0] ?? offset;
  }
  return offset;
}

/** As with `--set`, a pipeline's option of `@FILE` has that file's text. The path starts at the experiment's folder. */
async function readOptionFiles({ pipelines }: Experiment, folder: string): Promise<void> {
  for (const [pipeline, { options = {} }] of Object.entries(pipelines)) {
    for (const [id, given] of Object.entries(options)) {
      for (const [name, value] of Object.entries(given)) {
        if (typeof value !== 'string' || !value.startsWith('@')) continue;
        given[name] = await at(['pipelines', pipeline, 'options', id, name], () =>
          readTextFile(resolve(folder, value.slice(1))),
        );
      }
    }
  }
}

export async function openExperiment(path: string): Promise<OpenedFile> {
  const lineCounter = new LineCounter();
  const document = parseDocument(await readTextFile(path), { lineCounter, prettyErrors: false, merge: true });
  const fault = (offset: number, error: unknown): InputError =>
    new InputError(`${path}, line ${lineCounter.linePos(offset).line}: ${inKeys(messageOf(error))}`, {
      cause: error,
    });
  const [error] = document.errors;
  if (error) throw fault(error.pos[0], error);
  function locate(thrown: unknown): unknown {
    const place = placeOf(thrown);
    return place ? fault(offsetOf(document, place), thrown) : thrown;
  }
  try {
    const experiment = parseExperiment(document.toJS());
    await readOptionFiles(experiment, dirname(path));
    return { experiment, locate };
  } catch (thrown) {
    throw locate(thrown);
  }
}
