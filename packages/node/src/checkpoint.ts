import { existsSync } from 'node:fs';
import {
  InputError,
  labelKey,
  type Model,
  type PipelineRequest,
  type Registry,
  resolvePipeline,
} from '@stylome/core';
import type { StreamSession } from '@stylome/evaluation';
import { assertWritable, loadModel, saveModel } from './files.js';
import { namedLanguage } from './language.js';

const PIPELINE_KEYS = [
  'preset',
  'features',
  'learner',
  'transforms',
  'masks',
  'options',
  'language',
] as const;

/** The saved stream, if there is one. A job that names another label or pipeline is refused. */
export async function openCheckpoint(
  path: string,
  job: PipelineRequest & { label?: string },
  registry: Registry,
): Promise<Model | undefined> {
  await assertWritable(path);
  if (!existsSync(path)) return undefined;
  const model = await loadModel(path);
  const refuse = (why: string): InputError => new InputError(`${path} ${why}. Give --checkpoint a new file.`);
  if (!model.stream) throw refuse('was made by "train", and a stream cannot go on from it');
  if (job.label && labelKey(job.label) !== labelKey(model.label))
    throw refuse(`predicts "${model.label}", not "${job.label}"`);
  if (PIPELINE_KEYS.some((key) => job[key] !== undefined)) {
    const asked = await resolvePipeline(
      { ...job, language: job.language ? namedLanguage(job.language, registry) : model.spec.language },
      { streaming: true },
      registry,
    );
    const other = (Object.keys(asked) as (keyof typeof asked)[]).find(
      (key) => JSON.stringify(asked[key]) !== JSON.stringify(model.spec[key]),
    );
    if (other)
      throw refuse(
        `was started with other settings for "${other}". To go on with its own, leave out the pipeline's options`,
      );
  }
  return model;
}

const LEAST_MILLISECONDS = 1000;
/** Saving may take this share of the time. */
const TIME_SHARE = 0.05;

/** Saves a session now and then: as often as is cheap, and soon after the input falls idle. */
export class Checkpointer {
  private readonly path: string;
  private readonly session: StreamSession;
  private saved: number;
  private due = performance.now() + LEAST_MILLISECONDS;

  constructor(path: string, session: StreamSession) {
    this.path = path;
    this.session = session;
    this.saved = session.taken;
  }

  /** Milliseconds until the next save; undefined if there is nothing new to save. */
  wait(): number | undefined {
    const unsaved = this.session.taken > this.saved && this.session.progress().documents > 0;
    return unsaved ? Math.max(0, this.due - performance.now()) : undefined;
  }

  async save(): Promise<void> {
    if (this.wait() === undefined) return;
    const started = performance.now();
    await saveModel(this.path, this.session.checkpoint());
    this.saved = this.session.taken;
    this.due = performance.now() + Math.max(LEAST_MILLISECONDS, (performance.now() - started) / TIME_SHARE);
  }
}
