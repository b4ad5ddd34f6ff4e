import { readFile, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { ExperimentResults } from '@stylome/evaluation/experiment';
import { assertWritable, makeFolder, writeAtomically } from '@stylome/node';
import type { ResultTable } from '@stylome/report';

const FILES = { results: 'results.json', report: 'report.html' };
/** Lists the tables of the last run, so that the next removes those and none of the user's own files. */
const TABLE_LIST = '.written';

/** Fails before the work, and not after it. */
export async function prepareOutput(folder: string, experimentPath: string): Promise<void> {
  await makeFolder(join(folder, 'tables'));
  for (const name of Object.values(FILES)) await assertWritable(join(folder, name), [experimentPath]);
}

async function writeTables(folder: string, tables: readonly ResultTable[]): Promise<void> {
  const files = new Map(
    tables.flatMap(({ name, csv, markdown }) => [
      [`${name}.csv`, csv],
      [`${name}.md`, markdown],
    ]),
  );
  const earlier = await readFile(join(folder, TABLE_LIST), 'utf8').catch(() => '');
  for (const name of earlier.split('\n'))
    if (name && !files.has(name)) await rm(join(folder, basename(name)), { force: true });
  await writeAtomically(join(folder, TABLE_LIST), [...files.keys()].join('\n'));
  for (const [name, content] of files) await writeAtomically(join(folder, name), content);
}

/** Returns the report's path. */
export async function writeOutputs(folder: string, results: ExperimentResults): Promise<string> {
  await writeAtomically(join(folder, FILES.results), `${JSON.stringify(results)}\n`);
  const { renderReport, resultTables } = await import('@stylome/report');
  const report = join(folder, FILES.report);
  await writeTables(join(folder, 'tables'), resultTables(results));
  await writeAtomically(report, renderReport(results));
  return report;
}
