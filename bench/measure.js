// What the benchmarks share: timing whole processes, and printing Markdown tables.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const PYTHON = process.env.PEERS_PYTHON ?? 'python3';
export const STYLOME = [process.execPath, join(import.meta.dirname, '../apps/cli/bin/stylome.js')];

const folder = mkdtempSync(join(tmpdir(), 'stylome-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

export const scratch = (name) => join(folder, name);

/** One run of a command under GNU time. */
export function timed(command) {
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(
    '/usr/bin/time',
    ['-o', scratch('time'), '-f', '%M', ...command],
    {
      encoding: 'utf8',
      maxBuffer: 2 ** 29,
    },
  );
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(`${command.join(' ')} failed:\n${stderr}`);
  return { seconds, megabytes: Math.round(Number(readFileSync(scratch('time'), 'utf8')) / 1024), stdout };
}

/** Each command's median run. They take turns, so that a busy spell slows them alike. */
export function race(commands, rounds = 5) {
  const runs = Array.from({ length: rounds }, () => commands.map(timed));
  return commands.map(
    (_, at) => runs.map((round) => round[at]).sort((a, b) => a.seconds - b.seconds)[rounds >> 1],
  );
}

export function printTable(header, rows) {
  const lines = [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`${lines.join('\n')}\n`);
}
