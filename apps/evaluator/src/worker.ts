import { once } from 'node:events';
import { type CellJob, JobRunner, packagesOf } from '@stylome/node/experiment';
import { openRuntime } from '@stylome/presets/runtime';
import { interruptSignal, printable, printLines, type RuntimeFlags, warn } from '@stylome/terminal';
import { loadQueue } from './queue.js';

interface WorkerFlags extends RuntimeFlags {
  readonly queue: string;
  readonly corpora: string;
  readonly lease: number;
}

/** A worker outlives many experiments, so it lets go of their corpora after a pause. */
const IDLE_MILLISECONDS = 300_000;

export async function work(flags: WorkerFlags): Promise<void> {
  const { serveQueue } = await loadQueue();
  const runtime = await openRuntime(flags);
  // The main thread must stay free to renew its leases.
  runtime.startWorkers();
  const runner = new JobRunner(runtime, { folder: flags.corpora, packages: packagesOf(runtime.sources) });
  let running = 0;
  const idle = setTimeout(() => running === 0 && runner.forget(), IDLE_MILLISECONDS);
  const report = (event: string, { cell, corpora }: CellJob): Promise<void> => {
    const names = corpora.map(({ recipe }) => recipe.name);
    return printLines([
      flags.json
        ? JSON.stringify({ event, cell: cell.kind, corpora: names })
        : printable(`${event} ${cell.kind} on ${names.join(', ')}`),
    ]);
  };
  async function runJob(job: CellJob): Promise<unknown> {
    running++;
    try {
      await report('started', job);
      const result = await runner.run(job);
      await report('finished', job);
      return result;
    } finally {
      running--;
      idle.refresh();
    }
  }
  const options = { concurrency: Math.max(1, runtime.workers), lease: flags.lease, onTrouble: warn };
  const server = await serveQueue(flags.queue, runJob, options);
  warn('Waiting for cells. Ctrl-C stops after those in hand.');
  await once(interruptSignal(), 'abort');
  await server.close();
}
