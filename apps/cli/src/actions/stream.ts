import type { CurvePoint } from '@stylome/evaluation';
import { isLive, streamCorpus } from '@stylome/node';
import { count, figure, interruptSignal, printLines, warn } from '@stylome/terminal';
import { type JobFlags, openJob } from '../job.js';
import { predictionLines } from '../views/prediction.js';
import { printResult } from '../views/result.js';
import { streamLines } from '../views/stream.js';

const REPORT_MILLISECONDS = 1000;

/** Shows the running figure at once, and then at most once a second, never leaving the latest unshown. */
function runningReporter(show: (line: string) => void): (progress: CurvePoint) => void {
  let latest: CurvePoint = { documents: 0, accuracy: 0 };
  let shown = 0;
  let resting = false;
  function flush(): void {
    resting = latest.documents > shown;
    if (!resting) return;
    shown = latest.documents;
    show(`${count(shown)} learned, accuracy so far ${figure(latest.accuracy)}`);
    setTimeout(flush, REPORT_MILLISECONDS);
  }
  return (progress) => {
    latest = progress;
    if (!resting) flush();
  };
}

export async function stream(
  paths: string[],
  flags: JobFlags & { checkpoint?: string; each?: boolean },
): Promise<void> {
  const { runtime, source, settings } = await openJob(paths, flags);
  const live = isLive(source);
  const report = runningReporter(
    flags.json ? warn : (line) => void printLines([line]).catch(() => process.kill(process.pid, 'SIGTERM')),
  );
  let first = true;
  const result = await streamCorpus(runtime, source, {
    ...settings,
    onRead: live ? undefined : settings.onRead,
    checkpoint: flags.checkpoint,
    reportAll: flags.each,
    signal: interruptSignal(),
    async onBatch(predictions, progress) {
      await printLines(
        flags.json ? predictions.map((one) => JSON.stringify(one)) : predictionLines(predictions, first),
      );
      first &&= predictions.length === 0;
      if (live) report(progress);
    },
  });
  if (result) await printResult(result, flags, streamLines);
  if (result?.interrupted)
    warn(flags.checkpoint ? `Stopped. Run the same command to go on from ${flags.checkpoint}.` : 'Stopped.');
}
