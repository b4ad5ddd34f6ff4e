import type { PipelineSpec } from '@stylome/core';
import { count, printable, printLines, warn } from '@stylome/terminal';

/** Prints a result as JSON or as text. Its cautions go to standard error with JSON, and under the text without. */
export async function printResult<Result extends { readonly cautions: readonly string[] }>(
  result: Result,
  { json }: { readonly json?: boolean },
  view: (result: Result) => string[],
): Promise<void> {
  if (json) for (const caution of result.cautions) warn(caution);
  const notes = result.cautions.length > 0 ? ['', ...result.cautions] : [];
  await printLines(json ? [JSON.stringify(result)] : [...view(result), ...notes].map(printable));
}

export function droppedLines(dropped: Readonly<Record<string, number>>): string[] {
  const reasons = Object.entries(dropped).map(([reason, documents]) => `${count(documents)} (${reason})`);
  return reasons.length > 0 ? [`Left out: ${reasons.join(', ')}.`] : [];
}

export function corpusSize({ documents, authors }: { documents: number; authors: number | null }): string {
  return `${count(documents)} documents${authors === null ? '' : ` by ${count(authors)} authors`}`;
}

export function pipelineLine({ language, masks = [], features, learner }: PipelineSpec): string {
  const notes = [
    language && `language ${language}`,
    masks.length > 0 && `masking ${masks.join(', ')}`,
  ].filter(Boolean);
  return `Pipeline: ${features.map(({ id }) => id).join(' + ')} → ${learner.id}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}.`;
}
