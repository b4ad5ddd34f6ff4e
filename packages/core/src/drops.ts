import type { DocumentBatch } from './contracts/reader.js';

/** Adds counts of what was left out, by reason, to the totals. */
export function addDrops(totals: Record<string, number>, counts: DocumentBatch['dropped'] = {}): void {
  for (const [reason, count] of Object.entries(counts)) totals[reason] = (totals[reason] ?? 0) + count;
}
