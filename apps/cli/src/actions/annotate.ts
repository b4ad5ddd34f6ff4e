import { InputError } from '@stylome/core';
import { annotateSource } from '@stylome/node';
import { print } from '@stylome/terminal';
import { type JobFlags, openJob } from '../job.js';

export async function annotate(paths: string[], flags: JobFlags): Promise<void> {
  if (flags.json) throw new InputError('annotate prints CoNLL-U only: leave out --json.');
  const { runtime, source, settings } = await openJob(paths, flags);
  const pieces = annotateSource(runtime, { ...source, keepAll: true }, settings, {
    onProgress: settings.onRead,
  });
  for await (const piece of pieces) await print(piece);
}
