import { csvLine, InputError } from '@stylome/core';
import { assertCorrelatable, correlationTable } from '@stylome/evaluation';
import { assertWritable, loadDataset, writeAtomically } from '@stylome/node';
import { type JobFlags, openJob } from '../job.js';
import type { ValidationFlags } from '../options.js';
import { correlationLines } from '../views/correlations.js';
import { printResult } from '../views/result.js';

interface CorrelateFlags extends JobFlags, Pick<ValidationFlags, 'task'> {
  readonly top: number;
  readonly out?: string;
}

const COLUMNS = ['feature', 'class', 'r', 'p', 'pHolm', 'pFdr'] as const;

export async function correlate(paths: string[], flags: CorrelateFlags): Promise<void> {
  const { out, task, top } = flags;
  if (out !== undefined) {
    if (/\.(?!csv$)\w+$/i.test(out))
      throw new InputError(`--out writes CSV, so end the name ${out} in .csv. For JSON, use --json.`);
    await assertWritable(out, [...paths, flags.labels ?? '']);
  }
  const { runtime, source, settings } = await openJob(paths, flags);
  const preset = flags.preset ?? (flags.features ? undefined : 'stylometric');
  const { dataset } = await loadDataset(runtime, source, { ...settings, preset, task }, assertCorrelatable);
  const result = correlationTable(dataset);
  if (out !== undefined) {
    const rows = result.correlations.map((row) => COLUMNS.map((column) => row[column]));
    await writeAtomically(out, [COLUMNS, ...rows].map(csvLine));
  }
  await printResult(result, flags, (table) => correlationLines(table, top));
}
