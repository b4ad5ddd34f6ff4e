import { availableParallelism } from 'node:os';
import { InputError, messageOf, type Plugin, type Registry } from '@stylome/core';
import type { Piscina } from 'piscina';
import { createRegistry, type PluginSource } from './plugins.js';
import type { Task, TaskCall, TaskReply } from './task.js';

export interface RuntimeOptions {
  readonly sources?: readonly PluginSource[];
  /** Plugins given as objects. They cannot reach another thread, so all work then stays on this one. */
  readonly plugins?: readonly Plugin[];
  /** By default one for each core, up to 8. With 1 or 0, all work stays on this thread. */
  readonly workers?: number;
}

// Starting threads takes about this long, so a job that has cost less is not worth them.
const LOCAL_MILLISECONDS = 120;
/** No job has more tasks in flight, and each thread takes memory. */
const MOST_WORKERS = 32;
/** V8's own choice for a thread's short-lived objects takes 30 to 60 MB more, and is no faster. */
const YOUNG_MEGABYTES = 24;

/** Runs tasks on this thread until a job proves large, and then on workers. Results are the same either way. */
export class Runtime {
  readonly registry: Registry;
  readonly sources: readonly PluginSource[];
  readonly workers: number;
  readonly hasPluginObjects: boolean;
  private pool: Promise<Piscina> | undefined;
  private localTime = 0;
  private lastLocal: Promise<unknown> = Promise.resolve();
  private closed = false;

  constructor({ sources = [], plugins = [], workers = Math.min(8, availableParallelism()) }: RuntimeOptions) {
    this.sources = sources;
    this.registry = createRegistry(sources);
    for (const plugin of plugins) this.registry.add(plugin);
    this.hasPluginObjects = plugins.length > 0;
    this.workers = this.hasPluginObjects ? 1 : Math.min(MOST_WORKERS, workers);
  }

  /** Starts the workers now, for a job that is known to be large. */
  startWorkers(): void {
    if (this.workers < 2 || this.closed) return;
    this.pool ??= import('piscina').then(({ Piscina }) => {
      const pool = new Piscina({
        filename: new URL('worker.js', import.meta.url).href,
        minThreads: this.workers,
        maxThreads: this.workers,
        workerData: this.sources,
        recordTiming: false,
        // Otherwise a worker never returns to its event loop, where V8 gives back memory.
        atomics: 'disabled',
        resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MEGABYTES },
        // A worker cannot inherit --input-type, and cannot be given flags such as --max-old-space-size.
        execArgv: process.execArgv.some((flag) => flag.startsWith('--input-type')) ? [] : undefined,
      });
      // A worker that fails while idle is replaced; one that fails at work rejects its task.
      return pool.on('error', () => undefined);
    });
  }

  run<Input, Result>(task: Task<Input, Result>, input: Input): Promise<Result> {
    const remote = (): Promise<Result> => this.runRemote({ module: task.module, name: task.name, input });
    if (this.pool) return remote();
    // One at a time, and each decides at its turn, so that a queue of long tasks moves to the workers.
    const turn = this.lastLocal.then(async () => {
      if (this.closed) throw new Error('The runtime was closed.');
      if (this.localTime > LOCAL_MILLISECONDS) this.startWorkers();
      if (this.pool) return undefined;
      const started = performance.now();
      const result = await task.run(input, this.registry);
      this.localTime += performance.now() - started;
      return { result };
    });
    this.lastLocal = turn.catch(() => undefined);
    return turn.then((local) => (local ? local.result : remote()));
  }

  async close(): Promise<void> {
    this.closed = true;
    await (await this.pool)?.destroy();
  }

  private async runRemote<Result>(call: TaskCall): Promise<Result> {
    const pool = (await this.pool) as Piscina;
    const reply = (await pool.run(call).catch((error: unknown) => {
      throw new Error(`A worker thread failed, so there is no result: ${messageOf(error)}`, { cause: error });
    })) as TaskReply<Result>;
    if ('fault' in reply) throw new InputError(reply.fault);
    return reply.result;
  }
}
