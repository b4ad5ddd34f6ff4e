import { InputError, type PipelineRequest, type StepOptions } from '@stylome/core';
import type { CorpusRequest } from '@stylome/corpus';
import type { JobHooks, Runtime } from '@stylome/node';
import { openRuntime } from '@stylome/presets/runtime';
import { progressBar } from '@stylome/terminal';
import { type CorpusFlags, corpusRequest } from './corpus-options.js';
import type { PipelineFlags, RuntimeFlags } from './options.js';

export type JobFlags = RuntimeFlags & CorpusFlags & PipelineFlags;

export interface Job {
  readonly runtime: Runtime;
  readonly source: CorpusRequest;
  /** The pipeline, the label, the seed and the progress bars. */
  readonly settings: PipelineRequest & JobHooks & { readonly label?: string; readonly seed?: number };
}

async function valueOf(text: string): Promise<unknown> {
  if (text.startsWith('@')) return (await import('@stylome/corpus')).readTextFile(text.slice(1));
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

async function parseSettings(assignments: readonly string[]): Promise<Map<string, StepOptions>> {
  const options = new Map<string, StepOptions>();
  for (const assignment of assignments) {
    const [, id, name, value] = /^([^=]+)\.([^=.]+)=(.*)$/s.exec(assignment) ?? [];
    if (!id)
      throw new InputError(`--set ${assignment} must look like ID.option=value, as in --set svm.cost=0.5.`);
    options.set(id, { ...options.get(id), [name]: await valueOf(value) });
  }
  return options;
}

/** Turns the flags that commands share into a runtime and requests. The process's end closes the runtime. */
export async function openJob(paths: readonly string[], flags: JobFlags): Promise<Job> {
  const runtime = await openRuntime(flags);
  const set = [...(await parseSettings(flags.set ?? []))];
  const readers = runtime.registry.ids('readers');
  const forPipeline = set.filter(([id]) => !readers.includes(id));
  const { label, language, preset, features, learner, mask: masks, seed } = flags;
  return {
    runtime,
    source: {
      ...corpusRequest(paths, flags),
      readers: Object.fromEntries(set.filter(([id]) => readers.includes(id))),
    },
    settings: {
      label,
      language,
      preset,
      features,
      learner,
      masks,
      seed,
      transforms: flags.transforms?.filter((id) => id !== 'none'),
      options: forPipeline.length > 0 ? Object.fromEntries(forPipeline) : undefined,
      onRead: progressBar('Reading', (bytes) => `${(bytes / 1e6).toFixed(0)} MB`),
      onFit: progressBar('Fitting'),
    },
  };
}

/** For a command with no pipeline of its own, whose `--set` is for readers alone. */
export async function openReadingJob(paths: readonly string[], flags: JobFlags): Promise<Job> {
  const job = await openJob(paths, flags);
  const [other] = Object.keys(job.settings.options ?? {});
  if (other === undefined) return job;
  throw new InputError(
    `--set names "${other}", which is no reader. Choose from: ${job.runtime.registry.ids('readers').join(', ')}.`,
  );
}
