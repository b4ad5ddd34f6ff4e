// Usage: PEERS_PYTHON=python node bench/learners.js CORPORA [LEARNER...]
// Each learner beside its scikit-learn counterpart, both at their defaults, on the same exported folds.
// SEEDS=N pools the answers of N runs with different seeds.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import * as core from '../packages/core/dist/index.js';
import transforms from '../packages/core/dist/transforms/index.js';
import counts from '../packages/features-counts/dist/index.js';
import style from '../packages/features-style/dist/index.js';
import english from '../packages/lang-en/dist/index.js';
import russian from '../packages/lang-ru/dist/index.js';
import linear from '../packages/learner-linear/dist/index.js';
import neural from '../packages/learner-neural/dist/index.js';
import trees from '../packages/learner-trees/dist/index.js';
import { PYTHON, printTable, scratch } from './measure.js';

const [folder, ...chosen] = process.argv.slice(2);
if (!folder) throw new Error('Give the folder that holds essays-ru, enron-en and blogs-en as .jsonl.gz.');
const registry = new core.Registry([transforms, counts, style, english, russian, linear, neural, trees]);
const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 1) }, (_, index) => index + 1);
const LINEAR = ['svm', 'logistic', 'ridge'];
const OTHERS = ['random-forest', 'extra-trees', 'adaboost', 'gradient-boosting', 'mlp'];
const CORPORA = { 'essays-ru': 'ru', 'enron-en': 'en', 'blogs-en': 'en' };
const RUSSIAN = ['ru/morphology', 'ru/emotive', 'ru/syntax', 'ru/gender-marks'];
const SETTINGS = [
  {
    name: 'dense',
    packs: (language) => (language === 'ru' ? RUSSIAN : ['style']),
    transform: 'scale',
    documents: 2500,
    learners: [...LINEAR, ...OTHERS],
  },
  {
    name: 'n-grams',
    packs: () => ['word-ngrams', 'char-ngrams'],
    transform: 'tfidf',
    documents: 2000,
    learners: LINEAR,
  },
];

/** All documents as one matrix, without the sparse features that only one of them has. */
async function extract(documents, language, packs) {
  const extractor = await core.createExtractor({ language, features: packs.map((id) => ({ id })) }, registry);
  const space = new core.FeatureSpace(extractor.packs);
  const unlimited = packs.map(() => 2 ** 30);
  const rows = documents.map((document) => {
    const { columns, values, end } = space.vector(extractor.extract([document]), 0, unlimited);
    return { columns: columns.slice(0, end), values: values.slice(0, end) };
  });
  const { packOf } = space.saved();
  const uses = new Int32Array(packOf.length);
  for (const row of rows) for (const column of row.columns) uses[column]++;
  const kept = core.range(uses.length).filter((column) => uses[column] > 1);
  const { places } = new core.ColumnSubset(kept);
  const columns = new Int32Array(core.sum(core.pick(uses, kept)));
  const values = new Float32Array(columns.length);
  const bounds = new Int32Array(rows.length + 1);
  let end = 0;
  for (const [index, row] of rows.entries()) {
    row.columns.forEach((column, at) => {
      if (uses[column] < 2) return;
      columns[end] = places[column];
      values[end++] = row.values[at];
    });
    bounds[index + 1] = end;
  }
  const [starts, ends] = [bounds.subarray(0, -1), bounds.subarray(1)];
  return {
    bounds,
    matrix: { rowCount: rows.length, columnCount: kept.length, starts, ends, columns, values },
    layout: { packs: space.packs, names: space.names, packOf: core.pick(packOf, kept) },
  };
}

/** Fits the transform on the fold's training rows, and writes the result for the peer. */
async function exportFold({ matrix: raw, layout, bounds }, documents, fold, transformId, target) {
  const matrix = { ...raw, values: raw.values.slice() };
  const [train, test] = [false, true].map((held) =>
    [...documents.keys()].filter((row) => (documents[row].fold === fold) === held),
  );
  const authors = new core.LabelIndex();
  const labelled = {
    targets: Float64Array.from(train, (row) => classOf(documents[row])),
    authors: Int32Array.from(train, (row) => authors.idOf(String(documents[row].author))),
    classCount: 2,
  };
  const weights = core.rowWeights('classes', labelled);
  const data = { ...labelled, matrix: core.selectRows(matrix, train), layout, weights, seed: 1 };
  const transform = await registry.get('transforms', transformId);
  const fitted = await transform.fit(data, core.parseOptions(transform));
  for (const row of documents.keys()) fitted.apply(core.rowOf(matrix, row));

  mkdirSync(target, { recursive: true });
  const { columns, values, columnCount } = matrix;
  const about = {
    train,
    test,
    columnCount,
    dense: layout.names.length > 0,
    targets: [...data.targets],
    weights: [...weights],
  };
  const files = { bounds, columns, values, 'fold.json': JSON.stringify(about) };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(target, name), content);
  return {
    data,
    tests: test.map((row) => core.rowOf(matrix, row)),
    truths: test.map((row) => classOf(documents[row])),
  };
}

const classOf = ({ gender }) => Number(gender === 'male');

async function runOurs(id, folds) {
  const learner = await registry.get('learners', id);
  const run = ({ data, tests }, seed) => {
    const scorer = learner.fit({ ...data, seed }, core.parseOptions(learner));
    return tests.map((vector) => core.argmax(scorer.score(vector)));
  };
  // Each side first runs one fold untimed, so that neither is charged for loading or compiling its code.
  run(folds[0], 1);
  const before = process.cpuUsage();
  const answers = SEEDS.flatMap((seed) => folds.flatMap((fold) => run(fold, seed)));
  const { user, system } = process.cpuUsage(before);
  return { answers, seconds: (user + system) / 1e6 };
}

function runPeer(exported, learners) {
  const script = join(import.meta.dirname, 'peers/learners.py');
  const env = { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' };
  return JSON.parse(
    execFileSync(PYTHON, [script, exported, String(SEEDS.length), ...learners], { env, maxBuffer: Infinity }),
  );
}

function balancedAccuracy(truths, answers) {
  const recall = (label) => {
    const own = answers.filter((_, row) => truths[row] === label);
    return own.filter((answer) => answer === label).length / own.length;
  };
  return (recall(0) + recall(1)) / 2;
}

const table = [];
for (const setting of SETTINGS) {
  const learners = setting.learners.filter((id) => chosen.length === 0 || chosen.includes(id));
  for (const [corpus, language] of learners.length > 0 ? Object.entries(CORPORA) : []) {
    const lines = gunzipSync(readFileSync(join(folder, `${corpus}.jsonl.gz`)))
      .toString()
      .trim()
      .split('\n');
    const documents = lines.slice(0, setting.documents).map((line) => JSON.parse(line));
    const features = await extract(documents, language, setting.packs(language));
    const exported = scratch(`${corpus}-${setting.name}`);
    const folds = [];
    for (const fold of core.range(5))
      folds.push(
        await exportFold(features, documents, fold, setting.transform, join(exported, String(fold))),
      );
    const truths = SEEDS.flatMap(() => folds.flatMap((fold) => fold.truths));
    for (const [id, peer] of Object.entries(runPeer(exported, learners))) {
      const ours = await runOurs(id, folds);
      const accuracies = [ours, peer].map(({ answers }) => balancedAccuracy(truths, answers));
      table.push([
        `${corpus} (${documents.length})`,
        `${setting.name} (${features.matrix.columnCount})`,
        `\`${id}\``,
        ...[...accuracies, accuracies[0] - accuracies[1], ours.seconds, peer.seconds].map((figure) =>
          figure.toFixed(3),
        ),
        (peer.seconds / ours.seconds).toFixed(1),
      ]);
    }
  }
}
printTable(
  [
    'Corpus',
    'Features',
    'Learner',
    'Balanced accuracy',
    'scikit-learn',
    'Difference',
    'CPU s',
    'scikit-learn',
    'Times as fast',
  ],
  table,
);
