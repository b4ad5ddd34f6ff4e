import { addDrops } from '@stylome/core';
import type { SourceHooks } from '@stylome/node';
import { warn } from '@stylome/terminal';
import { droppedLines } from './views/result.js';

/** Runs a command whose output has a row for each document, and then says what never became one. */
export async function reportingDrops(
  work: (onDropped: SourceHooks['onDropped']) => Promise<void>,
): Promise<void> {
  const dropped = {};
  await work((counts) => addDrops(dropped, counts));
  for (const line of droppedLines(dropped)) warn(line);
}
