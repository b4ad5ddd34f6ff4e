// Usage: PEERS_PYTHON=python node bench/peers.js CORPORA [PART...]
// Stylome beside scikit-learn, Vowpal Wabbit and fastText. The parts: stream, predict, start, growth, and
// accuracy or accuracy:NAME,NAME. With none named, all run, which takes about half an hour.
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { PYTHON, printTable, race, STYLOME, scratch, timed } from './measure.js';

const [folder, ...asked] = process.argv.slice(2);
if (!folder) throw new Error('Give the folder that holds blogs-en.jsonl.gz and the other labelled corpora.');

const ENDING = '.jsonl.gz';
const PEER = [PYTHON, join(import.meta.dirname, 'peers/profiling.py')];
const VW = [PYTHON, '-m', 'vowpalwabbit', '--quiet'];
const WINNOW = ['--features', 'word-counts', '--learner', 'modified-balanced-winnow'];
const corpus = (name) => join(folder, name + ENDING);

/** blogs-en, unpacked or in a peer's own format, so many times over. */
function blogs(format, copies) {
  const path = scratch(`blogs-${copies}.${format}`);
  if (existsSync(path)) return path;
  if (copies > 1)
    for (let copy = 0; copy < copies; copy++) appendFileSync(path, readFileSync(blogs(format, 1)));
  else if (format === 'jsonl') writeFileSync(path, gunzipSync(readFileSync(corpus('blogs-en'))));
  else timed([...PEER, 'tokenise', format, corpus('blogs-en'), path]);
  return path;
}

const vwTraining = (copies) => [...VW, '-d', blogs('vw', copies), '-b', '22', '--loss_function', 'logistic'];
const fastTextTraining = (copies) => [
  ...'fasttext supervised -dim 10 -epoch 1 -thread 2 -verbose 0'.split(' '),
  '-input',
  blogs('fasttext', copies),
  '-output',
  scratch('fasttext'),
];

/** The first contender is the one that the others are divided by. */
function printRace(title, contenders, rounds) {
  const runs = race(Object.values(contenders), rounds);
  printTable(
    [title, 'Seconds', 'Peak MB', 'Times the first'],
    Object.keys(contenders).map((name, at) => {
      const { seconds, megabytes } = runs[at];
      return [name, seconds.toFixed(seconds < 1 ? 3 : 2), megabytes, (seconds / runs[0].seconds).toFixed(2)];
    }),
  );
}

function stream() {
  printRace('One pass over blogs-en, ten times over', {
    '`stylome stream`, from JSON Lines': [...STYLOME, 'stream', blogs('jsonl', 10), ...WINNOW],
    'Vowpal Wabbit, already tokenised': vwTraining(10),
    'fastText, already tokenised': fastTextTraining(10),
  });
}

function predict() {
  const [ours, vw] = [scratch('words.model'), scratch('vw.model')];
  timed([...STYLOME, 'train', corpus('blogs-en'), ...WINNOW, '--out', ours]);
  timed([...vwTraining(1), '-f', vw]);
  timed(fastTextTraining(1));
  printRace('Predicting blogs-en, ten times over', {
    '`stylome predict`, from JSON Lines': [...STYLOME, 'predict', blogs('jsonl', 10), '--model', ours],
    '`vw -t`, already tokenised': [...VW, '-t', '-i', vw, '-d', blogs('vw', 10), '-p', scratch('vw.out')],
    '`fasttext predict`, already tokenised': [
      'fasttext',
      'predict',
      scratch('fasttext.bin'),
      blogs('fasttext', 10),
    ],
  });
}

function start() {
  const letter = scratch('letter.txt');
  writeFileSync(
    letter,
    'Dear Sam, thank you for the book. I read it on the train, and I could not put it down.',
  );
  const contenders = {
    '`node -e 0`': [process.execPath, '-e', '0'],
    '`stylome --help`': [...STYLOME, '--help'],
    '`stylome predict letter.txt --model en-blogs`': [...STYLOME, 'predict', letter, '--model', 'en-blogs'],
  };
  printRace('From a cold start', contenders, 21);
}

/** Invented posts with words that never repeat, written to standard output. */
function endlessWords(documents) {
  const script = `
    let word = 0;
    const common = 'and so it was that we all went on to the next one, '.repeat(28);
    for (let at = 0; at < ${documents}; at += 500) {
      const rows = Array.from({ length: 500 }, (_, row) => {
        const fresh = Array.from({ length: 10 }, () => 'w' + (word++).toString(36)).join(' ');
        return JSON.stringify({ author: 'a' + (at + row), gender: row % 3 ? 'female' : 'male', text: common + fresh });
      });
      await new Promise((done) => process.stdout.write(rows.join('\\n') + '\\n', done));
    }`;
  const path = scratch(`endless-${documents}.mjs`);
  writeFileSync(path, script);
  return [
    'sh',
    '-c',
    'node="$1"; script="$2"; shift 2; "$node" "$script" | "$@"',
    'sh',
    process.execPath,
    path,
  ];
}

function growth() {
  const posts = readFileSync(blogs('jsonl', 1), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const written = (name, documents) => {
    writeFileSync(scratch(name), documents.map((document) => JSON.stringify(document)).join('\n'));
    return scratch(name);
  };
  const novel = (count) =>
    written(`long-${count}.jsonl`, [
      {
        text: posts
          .slice(0, count)
          .map(({ text }) => text)
          .join('\n'),
      },
    ]);
  const jobs = {
    '`stream`, 240,000 posts with ever new words and authors, piped': [240_000, 2_400_000].map((count) => [
      ...endlessWords(count),
      ...STYLOME,
      'stream',
      '-',
      ...WINNOW,
    ]),
    '`evaluate`, 2,400 posts': [2400, posts.length].map((count) => [
      ...STYLOME,
      'evaluate',
      written(`posts-${count}.jsonl`, posts.slice(0, count)),
    ]),
    '`predict`, one text of 1 MB': [700, 7000].map((count) => [
      ...STYLOME,
      'predict',
      novel(count),
      '--model',
      'en-blogs',
    ]),
  };
  printTable(
    ['Job', 'Seconds', 'Peak MB', 'Seconds at ten times the size', 'Peak MB'],
    Object.entries(jobs).map(([name, commands]) => [
      name,
      ...commands.map(timed).flatMap(({ seconds, megabytes }) => [seconds.toFixed(1), megabytes]),
    ]),
  );
}

function accuracy(list) {
  const names =
    list?.split(',') ??
    readdirSync(folder)
      .filter((file) => file.endsWith(ENDING))
      .map((file) => file.slice(0, -ENDING.length));
  const pair = (document, author) => `${document.toFixed(3)} / ${author.toFixed(3)}`;
  const results = names.map((name) => {
    const evaluate = (...options) =>
      timed([...STYLOME, 'evaluate', corpus(name), '--folds-from', 'fold', '--json', ...options]);
    const ours = [evaluate(), evaluate('--features', 'word-ngrams', '--learner', 'online-logistic')];
    const peers = ['svm', 'vw', 'fasttext'].map((peer) => timed([...PEER, 'folds', peer, corpus(name)]));
    return { name, ours, peers };
  });
  printTable(
    [
      'Per document / per author',
      'Stylome',
      '95% interval',
      'Calibration error',
      '`stream` default',
      'scikit-learn',
      'Vowpal Wabbit',
      'fastText',
    ],
    results.map(({ name, ours, peers }) => {
      const [usual, online] = ours.map(({ stdout }) => JSON.parse(stdout));
      const both = ({ document, author }) => pair(document.balancedAccuracy, author.balancedAccuracy);
      const interval = usual.document.intervals.balancedAccuracy.map((end) => end.toFixed(3)).join(' to ');
      const theirs = peers
        .map(({ stdout }) => JSON.parse(stdout))
        .map(({ document, author }) => pair(document, author));
      return [
        name,
        both(usual),
        interval,
        usual.document.calibrationError.toFixed(3),
        both(online),
        ...theirs,
      ];
    }),
  );
  printTable(
    ['`evaluate`, five folds', 'Seconds', 'Peak MB', 'scikit-learn, seconds', 'Peak MB', 'Times as fast'],
    results.map(({ name, ours: [ours], peers: [svm] }) => [
      name,
      ...[ours, svm].flatMap(({ seconds, megabytes }) => [seconds.toFixed(1), megabytes]),
      (svm.seconds / ours.seconds).toFixed(1),
    ]),
  );
}

const PARTS = { stream, predict, start, growth, accuracy };
for (const part of asked.length > 0 ? asked : Object.keys(PARTS)) {
  const [name, argument] = part.split(':');
  if (!Object.hasOwn(PARTS, name))
    throw new Error(`There is no part "${name}". The parts: ${Object.keys(PARTS).join(', ')}.`);
  PARTS[name](argument);
}
