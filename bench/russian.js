// Usage: PEERS_PYTHON=python node bench/russian.js CORPORA
// The Russian tagger and packs beside pymorphy2: accuracy, speed from a cold start, and two checks on essays.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { createExtractor, foldWord, Registry, tokenise } from '../packages/core/dist/index.js';
import russian from '../packages/lang-ru/dist/index.js';
import { Part, partOf } from '../packages/lang-ru/dist/parts-of-speech.js';
import { readTreebank } from '../packages/lang-ru/scripts/treebank.js';
import { PYTHON, printTable } from './measure.js';

const [folder, coldCorpus] = process.argv.slice(2);
if (!folder) throw new Error('Give the folder that holds gold/, novels-ru.jsonl.gz and essays-ru.jsonl.gz.');
const RUNS = 5;
const PEER = join(import.meta.dirname, 'peers/russian.py');

const corpusPath = (name) => join(folder, `${name}.jsonl.gz`);
const readCorpus = (name) =>
  gunzipSync(readFileSync(corpusPath(name)))
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const extractorFor = (ids) =>
  createExtractor({ features: ids.map((id) => ({ id })) }, new Registry([russian]));
const run = (command, args, input) => JSON.parse(execFileSync(command, args, { input, maxBuffer: 1 << 28 }));
const share = (items, test) => (items.filter(test).length / items.length).toFixed(3);

async function loadAnnotator() {
  const annotate = await russian.languages[0].loadAnnotator();
  return (raw) => {
    const tokens = tokenise(raw);
    return annotate({ document: { id: '', text: raw }, text: tokens.text, tokens }).flat();
  };
}

const MERGED = { PROPN: 'NOUN', AUX: 'VERB', DET: 'PRON', SCONJ: 'CCONJ' };
const coarse = (word) => MERGED[word?.upos] ?? word?.upos;
const hasVerbForm = (form) => (word) => coarse(word) === 'VERB' && word.morphology.VerbForm === form;
const CLASSES = {
  'Pronominal adjectives': (word) => word?.upos === 'DET',
  'Pronominal adjectives as the packs count them': (word) => word && partOf(word) === Part.pronadj,
  'Finite verbs': hasVerbForm('Fin'),
  Infinitives: hasVerbForm('Inf'),
  Participles: hasVerbForm('Part'),
  Gerunds: hasVerbForm('Conv'),
};

const PEER_TAGS = {
  Apro: ['DET'],
  NOUN: ['NOUN'],
  ADJF: ['ADJ'],
  ADJS: ['ADJ'],
  COMP: ['ADJ'],
  VERB: ['VERB', 'Fin'],
  INFN: ['VERB', 'Inf'],
  PRTF: ['VERB', 'Part'],
  PRTS: ['VERB', 'Part'],
  GRND: ['VERB', 'Conv'],
  NUMR: ['NUM'],
  ADVB: ['ADV'],
  PRED: ['ADV'],
  NPRO: ['PRON'],
  PREP: ['ADP'],
  CONJ: ['CCONJ'],
  PRCL: ['PART'],
  INTJ: ['INTJ'],
};

function fromPeer(grammemes) {
  const [upos, VerbForm] = PEER_TAGS[Object.keys(PEER_TAGS).find((name) => grammemes.includes(name))] ?? [
    'X',
  ];
  const Gender = { masc: 'Masc', femn: 'Fem', neut: 'Neut' }[
    grammemes.find((name) => /^(masc|femn|neut)$/.test(name))
  ];
  return { upos, lemma: '', morphology: { VerbForm, Gender } };
}

function scores(golds, found) {
  const pairs = golds.map((gold, index) => [gold, found[index]]);
  const pasts = pairs.filter(([gold]) => CLASSES['Finite verbs'](gold) && gold.morphology.Gender);
  const f1 = (isOfClass) => {
    const both = pairs.filter((pair) => pair.every(isOfClass)).length;
    return ((2 * both) / pairs.flat().filter(isOfClass).length).toFixed(3);
  };
  return [
    share(pairs, ([gold, word]) => coarse(gold) === coarse(word)),
    share(pasts, ([gold, word]) => gold.morphology.Gender === word?.morphology.Gender),
    ...Object.values(CLASSES).map(f1),
  ];
}

/** Stylome reads raw text, and a word that it cuts otherwise counts as wrong. pymorphy2 gets the treebank's words. */
function accuracyColumns(name, annotate) {
  const golds = [];
  const found = [];
  const foundWhenCut = [];
  for (const { text, words } of readTreebank(join(folder, `gold/ru_${name}-ud-dev.conllu.gz`))) {
    const spaced = annotate(words.map(({ form }) => form).join(' '));
    const bySpan = new Map(
      annotate(text).map((word) => [`${word.start} ${word.form.replace(/\.$/, '')}`, word]),
    );
    for (const gold of words.filter(({ form }) => /^[а-яё][а-яё-]*\.?$/i.test(form))) {
      const offset = words.slice(0, words.indexOf(gold)).reduce((sum, { form }) => sum + form.length + 1, 0);
      foundWhenCut.push(spaced.find(({ start }) => start === offset));
      golds.push(gold);
      found.push(bySpan.get(`${gold.start} ${gold.form.replace(/\.$/, '')}`));
    }
  }
  const forms = JSON.stringify(golds.map(({ form }) => form.replace(/\.$/, '')));
  const peer = scores(golds, run(PYTHON, [PEER, 'tag'], forms).map(fromPeer));
  const lemmas = share(
    [...golds.keys()],
    (at) => foldWord(found[at]?.lemma ?? '') === foldWord(golds[at].lemma),
  );
  return [
    [scores(golds, foundWhenCut)[0], ...scores(golds, found), lemmas],
    [peer[0], ...peer, ''],
  ];
}

function printAccuracy(annotate) {
  const columns = ['taiga', 'gsd'].flatMap((name) => accuracyColumns(name, annotate));
  const names = [
    "Part of speech, given the treebank's words",
    'Part of speech',
    'Gender of past verbs',
    ...Object.keys(CLASSES).map((name) => `${name}, F1`),
    'Lemma',
  ];
  printTable(
    ['', 'Taiga dev', 'pymorphy2', 'GSD dev', 'pymorphy2'],
    names.map((name, row) => [name, ...columns.map((column) => column[row])]),
  );
}

/** Whole processes, in turns; the best of each, as other work only ever adds time. */
function speedRow(corpus) {
  const sides = [
    [process.execPath, [import.meta.filename, folder, corpus]],
    [PYTHON, [PEER, 'parse', corpusPath(corpus)]],
  ];
  const [ours, peer] = sides.map(() => ({ wall: Infinity, cpu: Infinity }));
  for (let turn = 0; turn < RUNS; turn++) {
    [ours, peer].forEach((best, side) => {
      const started = performance.now();
      const { cpu, words } = run(...sides[side]);
      best.wall = Math.min(best.wall, (performance.now() - started) / 1000);
      Object.assign(best, { cpu: Math.min(best.cpu, cpu), words });
    });
  }
  const cells = (kind) => [
    `${ours[kind].toFixed(2)} s`,
    `${peer[kind].toFixed(2)} s`,
    `${(peer[kind] / ours[kind]).toFixed(1)}×`,
  ];
  return [corpus, peer.words.toLocaleString('en'), ...cells('wall'), ...cells('cpu')];
}

async function printGenderMarks(essays) {
  const extractor = await extractorFor(['ru/gender-marks']);
  const verdicts = essays.map((document) => {
    const values = Object.fromEntries(extractor.trace(document).map(({ name, value }) => [name, value]));
    return {
      ...document,
      verdict: values.mostly_feminine ? 'female' : values.mostly_masculine ? 'male' : undefined,
    };
  });
  const rows = [...new Set(essays.map(({ genre }) => genre))].map((genre) => {
    const texts = verdicts.filter((text) => text.genre === genre);
    const decided = texts.filter(({ verdict }) => verdict);
    return [
      genre,
      texts.length,
      decided.length,
      decided.filter(({ verdict, gender }) => verdict === gender).length,
    ];
  });
  printTable(['Genre', 'Texts', 'Decided by gender marks', 'Right'], rows);
}

async function printEmotionCoverage(essays, annotate) {
  const lists = JSON.parse(readFileSync(join(folder, 'gold/cedr-emotion-lemmas.json')));
  const cedr = new Set(Object.values(lists).flat().map(foldWord));
  const extractor = await extractorFor(['ru/emotive']);
  let [theirs, ours, both] = [0, 0, 0];
  for (const essay of essays) {
    const { text } = tokenise(essay.text);
    const totals = extractor.trace({ id: '', text }).filter(({ name }) => name.endsWith('emotion_words'));
    const starts = new Set(totals.flatMap(({ spans }) => spans.map(([start]) => start)));
    const listed = annotate(text).filter(({ lemma }) => cedr.has(foldWord(lemma)));
    theirs += listed.length;
    ours += starts.size;
    both += listed.filter(({ start }) => starts.has(start)).length;
  }
  printTable(
    ['Running words that CEDR finds', 'That the built-in list finds', 'Both', "Share of CEDR's"],
    [[theirs, ours, both, (both / theirs).toFixed(3)]],
  );
}

if (coldCorpus) {
  (await extractorFor(russian.languages[0].packs)).extract(readCorpus(coldCorpus));
  const { user, system } = process.cpuUsage();
  console.log(JSON.stringify({ cpu: (user + system) / 1e6 }));
} else {
  const speeds = ['novels-ru', 'essays-ru'].map(speedRow);
  const annotate = await loadAnnotator();
  const essays = readCorpus('essays-ru');
  printAccuracy(annotate);
  printTable(
    ['Corpus', 'Words', 'Stylome', 'pymorphy2', 'Ratio', 'Stylome, CPU', 'pymorphy2, CPU', 'Ratio'],
    speeds,
  );
  await printGenderMarks(essays);
  await printEmotionCoverage(essays, annotate);
}
