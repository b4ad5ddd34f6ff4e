// Usage: node bench/chance.js CORPORA
// How often `evaluate` says that it beats chance, when each author's label is dealt at random.
import { join } from 'node:path';
import { seededRandom, shuffle } from '../packages/core/dist/index.js';
import { evaluate, withRuntime } from '../packages/presets/dist/index.js';
import { readSource } from '../packages/node/dist/index.js';
import { printTable } from './measure.js';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Give the folder that holds the labelled corpora as .jsonl.gz.');
const DEALS = 200;
const CASES = [
  ['novels-ru', 8],
  ['novels-es', 20],
  ['enron-en', 70],
  ['essays-ru', 281],
];

function read(name) {
  return withRuntime({ workers: 1 }, async (runtime) => {
    const batches = await Array.fromAsync(readSource(runtime, { paths: [join(folder, `${name}.jsonl.gz`)] }));
    return batches.flatMap(({ documents }) => documents);
  });
}

function dealt(documents, authorCount, seed) {
  const authors = shuffle([...new Set(documents.map(({ author }) => author))], seededRandom(seed));
  const labels = new Map(authors.slice(0, authorCount).map((author, at) => [author, at % 2 ? 'x' : 'y']));
  return documents
    .filter(({ author }) => labels.has(author))
    .map((document) => ({ ...document, meta: { gender: labels.get(document.author) } }));
}

const rows = [];
for (const [name, authorCount] of CASES) {
  const documents = await read(name);
  const results = [];
  for (let seed = 1; seed <= DEALS; seed++)
    results.push(
      await evaluate(dealt(documents, authorCount, seed), { features: ['word-counts'], workers: 1 }),
    );
  const beating = results.filter(({ beatsChance }) => beatsChance);
  const clearly = beating.filter(({ cautions }) => !cautions.some((one) => one.includes('only narrowly')));
  const mean = results.reduce((total, { document }) => total + document.balancedAccuracy, 0) / DEALS;
  const percent = ({ length }) => `${((100 * length) / DEALS).toFixed(1)}%`;
  rows.push([name, authorCount, mean.toFixed(3), percent(beating), percent(clearly)]);
}
printTable(['Corpus', 'Authors', 'Mean balanced accuracy', 'Beats chance', 'With no caution'], rows);
