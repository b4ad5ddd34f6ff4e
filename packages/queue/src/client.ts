import { InputError, messageOf } from '@stylome/core';
import { type Job, Queue, QueueEvents } from 'bullmq';
import { connect, QUEUE_NAME, type Reply } from './connection.js';

export interface QueueClient {
  /** Gives the result from whichever worker takes the job. Both are JSON. */
  run(job: unknown): Promise<unknown>;
  countWorkers(): Promise<number>;
  /** Withdraws the jobs that have not started. */
  close(): Promise<void>;
}

/** Seconds for which Redis keeps a result whose run was killed. */
const KEPT = { age: 3600 };

export async function openQueue(url: string, onTrouble?: (message: string) => void): Promise<QueueClient> {
  const connection = await connect(url, onTrouble);
  const queue = new Queue(QUEUE_NAME, { connection }).on('error', () => undefined);
  // Each waiting job listens to it.
  queue.setMaxListeners(0);
  const events = new QueueEvents(QUEUE_NAME, { connection }).on('error', () => undefined);
  await events.waitUntilReady();
  const unfinished = new Set<Promise<Job>>();
  // A job that a worker holds cannot be removed, and expires instead.
  const withdraw = (added: Promise<Job>): Promise<unknown> =>
    added.then((job) => job.remove()).catch(() => undefined);
  return {
    async run(job) {
      const added = queue.add('cell', job, { removeOnComplete: KEPT, removeOnFail: KEPT });
      unfinished.add(added);
      const reply = (await (await added).waitUntilFinished(events).catch((error: unknown) => {
        const advice = /stalled/.test(messageOf(error))
          ? '. If no worker died, give them a longer --lease.'
          : '';
        throw new Error(`A worker failed: ${messageOf(error)}${advice}`, { cause: error });
      })) as Reply;
      unfinished.delete(added);
      await withdraw(added);
      if ('fault' in reply) throw new InputError(reply.fault);
      return reply.result;
    },
    countWorkers: () => queue.getWorkersCount(),
    async close() {
      const reachable = connection.status === 'ready';
      if (reachable) await Promise.all([...unfinished].map(withdraw));
      const closed = Promise.allSettled([queue.close(), events.close()]);
      // Closing waits for the server, which may never come back.
      if (reachable) await closed;
      connection.disconnect();
    },
  };
}
