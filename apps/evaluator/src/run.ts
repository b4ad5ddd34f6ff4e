import { once } from 'node:events';
import { dirname, join } from 'node:path';
import type { ExperimentResults } from '@stylome/evaluation/experiment';
import { type CellCounts, type RunJob, runExperiment } from '@stylome/node/experiment';
import { openRuntime } from '@stylome/presets/runtime';
import {
  interruptSignal,
  printable,
  printLines,
  progressBar,
  type RuntimeFlags,
  warn,
} from '@stylome/terminal';
import { openExperiment } from './experiment-file.js';
import { prepareOutput, writeOutputs } from './outputs.js';
import { loadQueue } from './queue.js';
import { summaryLines } from './summary.js';

interface RunFlags extends RuntimeFlags {
  readonly out: string;
  readonly corpora?: string;
  readonly cache?: string;
  readonly queue?: string;
}

/** Undefined after Ctrl-C. However the run ends, its waiting cells are withdrawn. */
async function onQueue(
  url: string,
  start: (runJob: RunJob) => Promise<ExperimentResults>,
): Promise<ExperimentResults | undefined> {
  const queue = await (await loadQueue()).openQueue(url, warn);
  try {
    if ((await queue.countWorkers()) === 0)
      warn('No worker is connected yet. Start one with "stylome-eval worker".');
    const interrupted = once(interruptSignal(), 'abort').then(() => undefined);
    return await Promise.race([start((job) => queue.run(job)), interrupted]);
  } finally {
    await queue.close();
  }
}

export async function run(path: string, flags: RunFlags): Promise<void> {
  const { out, corpora = dirname(path), cache = join(out, 'cells') } = flags;
  const { experiment, locate } = await openExperiment(path);
  const runtime = await openRuntime(flags);
  await prepareOutput(out, path);
  const bar = progressBar('Cells');
  let counts: CellCounts = { total: 0, done: 0, cached: 0 };
  const start = (runJob?: RunJob): Promise<ExperimentResults> =>
    runExperiment(runtime, experiment, {
      folder: corpora,
      cache,
      runJob,
      onRead: progressBar('Reading'),
      onCell(now) {
        counts = now;
        bar(now.done, now.total);
      },
    });
  const results = await (flags.queue ? onQueue(flags.queue, start) : start()).catch((error: unknown) => {
    throw locate(error);
  });
  if (!results) return warn('Interrupted. The finished cells are kept.');
  const report = await writeOutputs(out, results);
  await printLines(flags.json ? [JSON.stringify(results)] : summaryLines(results).map(printable));
  warn(`Cells from the cache: ${counts.cached} of ${counts.total}. The report is ${report}.`);
}
