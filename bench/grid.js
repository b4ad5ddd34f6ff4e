// Usage: node bench/grid.js CORPORA
// A 20 × 20 grid of Modified Balanced Winnow, test-then-train, beside one `stylome stream` run: whole processes.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROUNDS = 3;
const REPORT_CPU =
  "data:text/javascript,import {isMainThread} from 'node:worker_threads'; import {writeSync} from 'node:fs';" +
  "if (isMainThread) process.on('exit', () => writeSync(3, JSON.stringify(process.cpuUsage())))";

if (!process.argv[2]) throw new Error('Give the folder that holds enron-en.jsonl.gz.');
const corpus = resolve(process.argv[2], 'enron-en.jsonl.gz');
const scratch = mkdtempSync(join(tmpdir(), 'stylome-grid-'));

function time(app, args) {
  const started = performance.now();
  const script = fileURLToPath(new URL(`../apps/${app}`, import.meta.url));
  const { status, stderr, output } = spawnSync(process.execPath, ['--import', REPORT_CPU, script, ...args], {
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
  });
  if (status !== 0) throw new Error(String(stderr));
  const { user, system } = JSON.parse(output[3]);
  return { wall: (performance.now() - started) / 1000, cpu: (user + system) / 1e6 };
}

function timeGrid(nested) {
  const file = join(scratch, 'grid.json');
  const grid = {
    'modified-balanced-winnow.alpha': { from: 1.05, to: 2, steps: 20 },
    'modified-balanced-winnow.beta': { from: 0.19, to: 0.95, steps: 20 },
  };
  const experiment = {
    corpora: { enron: { path: corpus } },
    pipelines: { words: { preset: 'deitrick-words' } },
    studies: [{ study: 'tuning', protocol: { split: 'stream' }, grid, nested }],
  };
  writeFileSync(file, JSON.stringify(experiment));
  // A new folder each time, so that no cell comes from the cache.
  return time('evaluator/bin/stylome-eval.js', ['run', file, '--out', mkdtempSync(join(scratch, 'out-'))]);
}

const runs = [
  [
    '`stylome stream --preset deitrick-words`',
    () => time('cli/bin/stylome.js', ['stream', corpus, '--preset', 'deitrick-words']),
  ],
  ['400 points, with the report', () => timeGrid(false)],
  ['400 points, nested, with the report', () => timeGrid(true)],
];
try {
  const rounds = Array.from({ length: ROUNDS }, () => runs.map(([, run]) => run()));
  const least = (place, key) => Math.min(...rounds.map((round) => round[place][key]));
  console.log('| Run | Seconds | Times the stream | CPU seconds | Times the stream |\n|---|---|---|---|---|');
  for (const [place, [name]] of runs.entries()) {
    const cells = ['wall', 'cpu'].flatMap((key) => [
      least(place, key).toFixed(2),
      (least(place, key) / least(0, key)).toFixed(1),
    ]);
    console.log(`| ${[name, ...cells].join(' | ')} |`);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
