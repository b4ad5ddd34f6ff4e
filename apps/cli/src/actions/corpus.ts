import { Readable } from 'node:stream';
import { createGzip } from 'node:zlib';
import { addDrops, type DocumentBatch, InputError } from '@stylome/core';
import { inspectCorpus, jsonLine } from '@stylome/corpus';
import {
  assertWritable,
  DEFAULT_LABEL,
  loadLanguageDetector,
  readSource,
  writeAtomically,
} from '@stylome/node';
import { count, print, warn } from '@stylome/terminal';
import { type JobFlags, openReadingJob } from '../job.js';
import { summaryCautions, summaryLines } from '../views/corpus.js';
import { droppedLines, printResult } from '../views/result.js';

async function openBatches(paths: string[], flags: JobFlags): Promise<AsyncIterable<DocumentBatch>> {
  const { runtime, source, settings } = await openReadingJob(paths, flags);
  return readSource(
    runtime,
    { ...source, label: flags.label ?? DEFAULT_LABEL },
    { onProgress: settings.onRead },
  );
}

export async function inspect(paths: string[], flags: JobFlags): Promise<void> {
  const batches = await openBatches(paths, flags);
  const summary = await inspectCorpus(batches, {
    label: flags.label ?? DEFAULT_LABEL,
    detectLanguage: await loadLanguageDetector(),
  });
  await printResult({ ...summary, cautions: summaryCautions(summary) }, flags, summaryLines);
}

export async function convert(paths: string[], flags: JobFlags & { readonly out?: string }): Promise<void> {
  const { out } = flags;
  if (out !== undefined) {
    if (/\.(csv|tsv|xlsx|json|txt|xml|conllu)(\.gz)?$/i.test(out))
      throw new InputError(`${out} would hold JSON Lines. End its name in .jsonl or .jsonl.gz.`);
    await assertWritable(out, [...paths, flags.labels ?? '']);
  }
  const batches = await openBatches(paths, flags);
  const result = { out, documents: 0, dropped: {}, cautions: [] };
  async function* lines(): AsyncIterable<string> {
    for await (const batch of batches) {
      result.documents += batch.documents.length;
      addDrops(result.dropped, batch.dropped);
      yield batch.documents.map(jsonLine).join('');
    }
    // An earlier output is worth more than an empty one.
    if (result.documents === 0)
      throw new InputError(
        [`${paths.join(', ')} gave no documents.`, ...droppedLines(result.dropped)].join(' '),
      );
  }
  if (out === undefined) {
    for await (const piece of lines()) await print(piece);
    droppedLines(result.dropped).forEach(warn);
    return;
  }
  await writeAtomically(out, /\.gz$/i.test(out) ? Readable.from(lines()).compose(createGzip()) : lines());
  await printResult(result, flags, () => [
    `Wrote ${count(result.documents)} documents to ${out}.`,
    ...droppedLines(result.dropped),
  ]);
}
