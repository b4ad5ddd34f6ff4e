import { InputError, messageOf } from '@stylome/core';
import { readTextFile } from '@stylome/corpus';
import { type ExperimentFile, placeOf } from '@stylome/evaluation/experiment';
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';

export interface OpenedFile {
  /** Not checked yet. */
  readonly experiment: ExperimentFile;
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

export async function openExperiment(path: string): Promise<OpenedFile> {
  const lineCounter = new LineCounter();
  const document = parseDocument(await readTextFile(path), { lineCounter, prettyErrors: false, merge: true });
  const fault = (offset: number, error: unknown): InputError =>
    new InputError(`${path}, line ${lineCounter.linePos(offset).line}: ${messageOf(error)}`, {
      cause: error,
    });
  const [error] = document.errors;
  if (error) throw fault(error.pos[0], error);
  return {
    experiment: document.toJS() as ExperimentFile,
    locate(thrown) {
      const place = placeOf(thrown);
      return place ? fault(offsetOf(document, place), thrown) : thrown;
    },
  };
}
