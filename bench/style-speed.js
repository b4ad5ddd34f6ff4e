// Usage: node bench/style-speed.js CORPORA
// The CPU time of each pack beside that of word-counts, tokenising included, on texts already in memory.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { createExtractor, Registry } from '../packages/core/dist/index.js';
import counts from '../packages/features-counts/dist/index.js';
import style from '../packages/features-style/dist/index.js';
import english from '../packages/lang-en/dist/index.js';

const ROUNDS = 5;
const BATCH = 200;
const registry = new Registry([counts, style, english]);
const folder = process.argv[2];
if (!folder) throw new Error('Give the folder that holds enron-en.jsonl.gz and blogs-en.jsonl.gz.');

function seconds(extractor, documents) {
  const before = process.cpuUsage();
  for (let at = 0; at < documents.length; at += BATCH) extractor.extract(documents.slice(at, at + BATCH));
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

console.log('| Corpus | Pack | Million characters a second | Of word-counts |\n|---|---|---|---|');
for (const corpus of ['enron-en', 'blogs-en']) {
  const lines = gunzipSync(readFileSync(join(folder, `${corpus}.jsonl.gz`)))
    .toString()
    .trim()
    .split('\n');
  const all = lines.map((line) => JSON.parse(line));
  const runs = [];
  for (const id of ['word-counts', 'style', 'en/stylometric', 'pos-ngrams']) {
    const extractor = await createExtractor({ language: 'en', features: [{ id }] }, registry);
    runs.push({ id, extractor, documents: id === 'pos-ngrams' ? all.slice(0, 1000) : all, speed: 0 });
  }
  // The packs take turns, so that a busy spell on the machine slows them alike.
  for (let round = 0; round < ROUNDS; round++) {
    for (const run of runs) {
      const characters = run.documents.reduce((total, { text }) => total + text.length, 0);
      run.speed = Math.max(run.speed, characters / seconds(run.extractor, run.documents) / 1e6);
    }
  }
  for (const { id, speed } of runs) {
    console.log(`| ${corpus} | \`${id}\` | ${speed.toFixed(1)} | ${(speed / runs[0].speed).toFixed(2)} |`);
  }
}
