import { InputError } from '@stylome/core';
import { annotateSource } from '@stylome/node';
import { print } from '@stylome/terminal';
import { type JobFlags, openReadingJob } from '../job.js';
import { reportingDrops } from '../left-out.js';

export async function annotate(paths: string[], flags: JobFlags): Promise<void> {
  if (flags.json) throw new InputError('annotate prints CoNLL-U only: leave out --json.');
  const { runtime, source, settings } = await openReadingJob(paths, flags);
  await reportingDrops(async (onDropped) => {
    const hooks = { onProgress: settings.onRead, onDropped };
    for await (const piece of annotateSource(runtime, { ...source, keepAll: true }, settings, hooks))
      await print(piece);
  });
}
