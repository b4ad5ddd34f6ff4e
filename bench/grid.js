// Usage: node bench/grid.js CORPORA
// A 20 × 20 grid of Modified Balanced Winnow, test-then-train, beside one `stylome stream` run: whole processes.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { printTable, STYLOME, scratch, timed } from './measure.js';

const ROUNDS = 3;
const EVALUATOR = resolve(import.meta.dirname, '../apps/evaluator/bin/stylome-eval.js');

if (!process.argv[2]) throw new Error('Give the folder that holds enron-en.jsonl.gz.');
const corpus = resolve(process.argv[2], 'enron-en.jsonl.gz');

function timeGrid(nested) {
  const grid = {
    'modified-balanced-winnow.alpha': { from: 1.05, to: 2, steps: 20 },
    'modified-balanced-winnow.beta': { from: 0.19, to: 0.95, steps: 20 },
  };
  const experiment = {
    corpora: { enron: { path: corpus } },
    pipelines: { words: { preset: 'deitrick-words' } },
    studies: [{ study: 'tuning', protocol: { split: 'stream' }, grid, nested }],
  };
  writeFileSync(scratch('grid.json'), JSON.stringify(experiment));
  // A new folder each time, so that no cell comes from the cache.
  return timed([
    process.execPath,
    EVALUATOR,
    'run',
    scratch('grid.json'),
    '--out',
    mkdtempSync(scratch('out-')),
  ]);
}

const names = [
  '`stylome stream --preset deitrick-words`',
  '400 points, with the report',
  '400 points, nested, with the report',
];
const rounds = Array.from({ length: ROUNDS }, () => [
  timed([...STYLOME, 'stream', corpus, '--preset', 'deitrick-words']),
  timeGrid(false),
  timeGrid(true),
]);
const seconds = names.map((_, place) => Math.min(...rounds.map((round) => round[place].seconds)));
printTable(
  ['Run', 'Seconds', 'Times the stream'],
  names.map((name, place) => [name, seconds[place].toFixed(2), (seconds[place] / seconds[0]).toFixed(1)]),
);
