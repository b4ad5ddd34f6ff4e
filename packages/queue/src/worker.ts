import { isInputError } from '@stylome/core';
import { Worker } from 'bullmq';
import { connect, QUEUE_NAME, type Reply } from './connection.js';

export interface ServeOptions {
  /** How many jobs to hold at once. */
  readonly concurrency: number;
  /** A job goes to another worker when this one has been silent for this many seconds. */
  readonly lease: number;
  readonly onTrouble?: (message: string) => void;
}

/** A job that has outlived this many workers probably kills them, as by its use of memory. */
const MOST_HANDOVERS = 3;
const LEASE_CHECK_MILLISECONDS = 1000;

/** Takes jobs until `close`, which lets those in hand finish. */
export async function serveQueue<Job>(
  url: string,
  run: (job: Job) => Promise<unknown>,
  { concurrency, lease, onTrouble }: ServeOptions,
): Promise<{ close(): Promise<void> }> {
  const connection = await connect(url, onTrouble);
  const worker = new Worker<Job, Reply>(
    QUEUE_NAME,
    async ({ data }) => {
      try {
        return { result: await run(data) };
      } catch (error) {
        if (isInputError(error)) return { fault: error.message };
        throw error;
      }
    },
    {
      connection,
      concurrency,
      lockDuration: 1000 * lease,
      stalledInterval: LEASE_CHECK_MILLISECONDS,
      maxStalledCount: MOST_HANDOVERS,
    },
  ).on('error', () => undefined);
  await worker.waitUntilReady();
  return {
    async close() {
      await worker.close();
      connection.disconnect();
    },
  };
}
