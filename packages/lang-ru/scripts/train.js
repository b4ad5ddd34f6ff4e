// Learns src/learned/ from UD Russian Taiga's train file. Build the package before and after.
//   node scripts/train.js TRAIN.conllu[.gz] [--hold-out]
// With --hold-out it learns from four fifths of the file, reports on the rest and writes nothing.
import { writeFileSync } from 'node:fs';
import { foldWord, seededRandom, shuffle, tokenise } from '@stylome/core';
import { Chooser, WEIGHT_COUNT } from '../dist/tagger/chooser.js';
import { loadDictionary } from '../dist/tagger/dictionary.js';
import { createAnalyser, lemmaOf } from '../dist/tagger/word-types.js';
import { createWordReader, setReading } from '../dist/tagger/words.js';
import { readTreebank } from './treebank.js';

const EPOCHS = 7;
const RATE = 0.15;
/** The lead that the right word class must win by: softmax-margin training. */
const MARGIN = 4;

/** Weights are stored as whole multiples of this, and smaller ones are dropped. */
const STEP = 1 / 12;
const PRONOMINAL = /^(сам|самый|другой|иной|один|каждый|многи[ей]|таковой)$/;
const COMPARED = ['Case', 'Number', 'Gender', 'VerbForm', 'Mood', 'Variant'];

const [path, holdOut] = process.argv.slice(2);
if (!path) throw new Error('Give the path of the train file of UD Russian Taiga.');
const dictionary = loadDictionary();
const isRussian = ({ form }) => /[а-яё]/i.test(form);

function tally(items) {
  const counts = new Map();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts];
}

/** The tags that a word has at least twice in the treebank, and never in the dictionary. */
function findExtraTags(sentences) {
  const analyse = createAnalyser(dictionary, new Map());
  const words = sentences.flatMap((sentence) => sentence.words).filter(isRussian);
  const extra = new Map();
  for (const [pair, count] of tally(
    words.map(({ form, upos }) => `${foldWord(form).replace(/\.$/, '')}\t${upos}`),
  )) {
    const [word, upos] = pair.split('\t');
    if (count < 2 || upos === 'PROPN' || !/^[а-я-]+$/.test(word)) continue;
    if (!analyse(word).ambiguity.readings.some(({ tag }) => tag.upos === upos))
      extra.set(word, [...(extra.get(word) ?? []), upos]);
  }
  return extra;
}

/** The readings with the treebank's UPOS that come closest to its features and lemma. */
function rightReadings({ word, ambiguity: { readings } }, gold) {
  const isNoun = (upos) => upos === 'NOUN' || upos === 'PROPN';
  const scores = readings.map((reading) => {
    const { tag } = reading;
    if (tag.upos !== gold.upos && !(isNoun(tag.upos) && isNoun(gold.upos))) return -1;
    const shared = COMPARED.filter((name) => tag.morphology[name] === gold.morphology[name]).length;
    return (
      (tag.upos === gold.upos ? 10 : 0) +
      shared +
      (foldWord(lemmaOf(word, reading)) === foldWord(gold.lemma) ? 1 : 0)
    );
  });
  const top = Math.max(0, ...scores);
  return readings.filter((_, index) => scores[index] === top);
}

function toExamples(sentences, analyse) {
  const readWords = createWordReader(analyse);
  return sentences.map(({ text, words: golds }) => {
    const tokens = tokenise(text);
    const words = readWords(tokens, 0, tokens.count);
    for (const word of words) {
      word.gold = golds.find(({ start, end }) => start === word.start && Math.abs(end - word.end) < 2);
      word.right = word.gold ? rightReadings(word.type, word.gold) : [];
    }
    return words;
  });
}

/** AdaGrad on the likelihood of the right readings, with the tagger's own choices as the left context. */
function learn(examples) {
  const random = seededRandom(1);
  const weights = new Float64Array(WEIGHT_COUNT);
  const squares = new Float64Array(WEIGHT_COUNT).fill(1);
  const chooser = new Chooser(weights);

  function update({ ambiguity: { readings, classes }, right }) {
    const context = classes & (classes - 1) ? [...chooser.context] : [];

    const slots = readings.map((reading) => {
      chooser.describeReading(reading);
      return [...context.map((row) => row + reading.tag.wordClass), ...chooser.own];
    });
    const odds = slots.map((list, index) => {
      const isRightClass = right.some(({ tag }) => tag.wordClass === readings[index].tag.wordClass);
      return Math.exp(list.reduce((sum, slot) => sum + weights[slot], isRightClass ? 0 : MARGIN));
    });
    const rightOdds = odds.map((value, index) => (right.includes(readings[index]) ? value : 0));
    const [total, rightTotal] = [odds, rightOdds].map((list) => list.reduce((sum, value) => sum + value));
    const gradient = new Map();
    slots.forEach((list, index) => {
      const change = rightOdds[index] / rightTotal - odds[index] / total;
      for (const slot of list) gradient.set(slot, (gradient.get(slot) ?? 0) + change);
    });
    for (const [slot, change] of gradient) {
      squares[slot] += change * change;
      weights[slot] += (RATE * change) / Math.sqrt(squares[slot]);
    }
  }

  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const words of shuffle(examples, random)) {
      for (const word of words) setReading(word, word.ambiguity.likeliest);
      chooser.tag(words, (word) => {
        const choice = chooser.best();
        if (word.right.length > 0) update(word);
        return choice;
      });
    }
  }
  return Int8Array.from(weights, (weight) =>
    Math.abs(weight) < STEP ? 0 : Math.max(-127, Math.min(127, Math.round(weight / STEP))),
  );
}

function report(examples, weights) {
  const chooser = new Chooser(weights);
  for (const words of examples) chooser.tag(words, () => chooser.best());
  const words = examples.flat().filter(({ gold }) => gold && isRussian(gold));
  const share = (test) => (words.filter(test).length / words.length).toFixed(4);
  console.log(
    'UPOS',
    share(({ reading, gold }) => reading.tag.upos === gold.upos),
  );
  console.log(
    'Case',
    share(({ reading, gold }) => reading.tag.morphology.Case === gold.morphology.Case),
  );
}

/** Pairs of bytes: how many slots to go on by, and the weight there. */
function pack(weights) {
  const bytes = [];
  let last = 0;
  weights.forEach((weight, slot) => {
    if (weight === 0 && slot - last < 255) return;
    bytes.push(slot - last, weight);
    last = slot;
  });
  return Buffer.from(bytes).toString('base64');
}

/** A lemma counts once in each run of sentences, so that no one text's topic gets in. */
function frequentLemmas(sentences) {
  const sightings = sentences.flatMap(({ words }, index) =>
    words
      .filter((word) => isRussian(word) && word.upos !== 'PROPN')
      .map(({ lemma }) => `${foldWord(lemma)} ${Math.floor(index / 8)}`),
  );
  const counts = tally([...new Set(sightings)].map((sighting) => sighting.split(' ')[0]));
  return counts
    .sort((one, other) => other[1] - one[1])
    .slice(0, 100)
    .map(([lemma]) => lemma);
}

function writeModule(name, constants) {
  const notice = [
    '// Written by scripts/train.js from the train file of UD Russian Taiga 2.7 (Olga Lyashevskaya, Olga Rudina',
    '// and others, https://github.com/UniversalDependencies/UD_Russian-Taiga). Like that treebank, this file is',
    '// under CC BY-SA 4.0: https://creativecommons.org/licenses/by-sa/4.0/',
  ];
  const exports = Object.entries(constants).map(
    ([key, value]) => `\nexport const ${key}: string =\n  '${value}';`,
  );
  writeFileSync(
    new URL(`../src/learned/${name}.ts`, import.meta.url),
    `${[...notice, ...exports].join('\n')}\n`,
  );
}

const all = readTreebank(path);
// The dictionary's pronominal adjectives are DET here, as in later releases of the treebank.
for (const word of all.flatMap(({ words }) => words)) {
  if (word.upos === 'ADJ' && PRONOMINAL.test(word.lemma)) word.upos = 'DET';
}
// Runs of sentences are held out, as neighbours share their topic.
const isHeldOut = (index) => holdOut && Math.floor(index / 40) % 5 === 0;
const training = all.filter((_, index) => !isHeldOut(index));
const extraTags = findExtraTags(training);
const analyse = createAnalyser(dictionary, extraTags);
const weights = learn(toExamples(training, analyse));
if (holdOut)
  report(
    toExamples(
      all.filter((_, index) => isHeldOut(index)),
      analyse,
    ),
    weights,
  );
else {
  const entries = [...extraTags].map(([word, tags]) => [word, ...tags].join(':'));
  writeModule('weights', { EXTRA_TAGS: entries.join(' '), WEIGHTS: pack(weights) });
  writeModule('frequent-lemmas', { FREQUENT_LEMMAS: frequentLemmas(training).join(' ') });
}
