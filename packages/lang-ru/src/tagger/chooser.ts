import { createTag } from './tags.js';
import { keyOf, type Reading, type WordType } from './word-types.js';
import type { Word } from './words.js';

/** Features are hashed into this many weights, with room after the last for a row of word classes. */
const BITS = 18;
export const WEIGHT_COUNT: number = 2 ** BITS + 32;

const EDGE_READING: Reading = {
  tag: createTag('X', {}, 'edge'),
  lemma: '',
  lemmaKey: 0,
  hasYo: false,
  prior: 1,
  classPrior: 1,
};
const EDGE_TYPE: WordType = {
  readings: [EDGE_READING],
  likeliest: EDGE_READING,
  source: 0,
  spelling: '',
  key: 0,
  classes: 0,
  cases: 0,
};
const EDGE: Word = { start: 0, end: 0, type: EDGE_TYPE, capitals: 0, reading: EDGE_READING };
const NOMINATIVE = 1;

function slot(template: number, first: number, second: number): number {
  const hash = Math.imul(Math.imul(template, 0x9e3779b1) ^ first, 0x85ebca6b);
  return Math.imul(hash ^ (hash >>> 15) ^ Math.imul(second, 0x27d4eb2f), 0xc2b2ae35) >>> (32 - BITS);
}

/** A probability in eight steps, finer towards the ends. */
function level(probability: number): number {
  if (probability < 0.2) return probability === 0 ? 0 : probability < 0.015 ? 1 : probability < 0.07 ? 2 : 3;
  return probability < 0.45 ? 4 : probability < 0.7 ? 5 : probability < 0.93 ? 6 : 7;
}

/** 0 if either has no case; else 1 and a bit each for the same case, number and gender. */
function agreement({ tag: one }: Reading, { tag: other }: Reading): number {
  if (one.case === 0 || other.case === 0) return 0;
  const sameGender = one.gender === other.gender || one.gender === 0 || other.gender === 0;
  return 1 + (one.case === other.case ? 4 : 0) + (one.number === other.number ? 2 : 0) + (sameGender ? 1 : 0);
}

function bestAgreement(reading: Reading, { readings, cases }: WordType): number {
  let best = 0;
  if (cases > 1)
    for (const other of readings)
      if (other.classPrior > 0.05) best = Math.max(best, agreement(reading, other));
  return best;
}

/**
 * A log-linear model that chooses each word's reading from left to right. Training reads the same
 * features: a reading's score is the sum of the weights at `context[i] + wordClass` and at `own[i]`.
 */
export class Chooser {
  readonly context: Int32Array = new Int32Array(21);
  readonly own: Int32Array = new Int32Array(14);
  private readonly weights: ArrayLike<number>;
  private word = EDGE;
  private previous = EDGE;
  private next = EDGE;
  /** The preposition whose noun has not come yet, or 0. */
  private preposition = 0;
  /** A bit each for a nominative and a finite verb so far in the clause. */
  private clause = 0;

  constructor(weights: ArrayLike<number>) {
    this.weights = weights;
  }

  /** Sets every word's reading. `pick` is called on each word that has several, after `context` is filled. */
  tag(words: readonly Word[], pick: (word: Word) => Reading): void {
    this.preposition = 0;
    this.clause = 0;
    for (let index = 0; index < words.length; index++) {
      const word = words[index];
      if (word.type.readings.length > 1) {
        this.describeContext(words, index);
        word.reading = pick(word);
      }
      const { tag, lemmaKey } = word.reading;
      if (tag.upos === 'ADP') this.preposition = lemmaKey;
      else if (
        tag.case === 0
          ? tag.upos !== 'ADV'
          : tag.upos === 'NOUN' || tag.upos === 'PRON' || tag.upos === 'PROPN'
      )
        this.preposition = 0;
      if (tag.upos === 'PUNCT' || tag.upos === 'SCONJ') this.clause = 0;
      else if (tag.case === NOMINATIVE) this.clause |= 1;
      else if (tag.upos === 'VERB' && tag.case === 0) this.clause |= 2;
    }
  }

  /** The current word's reading with the highest score; with `needsYo`, among those spelled with ё. */
  best(needsYo: boolean): Reading {
    const { context, own, weights } = this;
    const { readings, classes, likeliest } = this.word.type;
    let best = likeliest;
    let bestScore = -Infinity;
    let wordClass = -1;
    let classScore = 0;
    for (const reading of readings) {
      if (needsYo && !reading.hasYo) continue;
      if (reading.tag.wordClass !== wordClass && classes & (classes - 1)) {
        wordClass = reading.tag.wordClass;
        classScore = 0;
        for (let at = 0; at < context.length; at++) classScore += weights[context[at] + wordClass];
      }
      this.describeReading(reading);
      let score = classScore;
      for (let at = 0; at < own.length; at++) score += weights[own[at]];
      if (score > bestScore) {
        best = reading;
        bestScore = score;
      }
    }
    return best;
  }

  /** Fills `own` for one reading of the current word. */
  describeReading(reading: Reading): void {
    const { own, word, previous, next } = this;
    const { tag } = reading;
    const { source } = word.type;
    const { wordClass } = tag;
    const before = previous.reading.tag;
    const after = next.reading.tag;
    const inflection = tag.case * 4 + tag.number;
    own[0] = slot(30, source, level(reading.prior));
    own[1] = slot(31, source, level(reading.classPrior));
    own[2] = slot(32, wordClass, source * 8 + level(reading.classPrior));
    own[3] = slot(33, tag.origin, wordClass * 4 + word.capitals);
    own[4] = slot(34, tag.origin, wordClass);
    own[5] = slot(35, reading.lemmaKey, wordClass);
    own[6] = slot(36, this.preposition, tag.case);
    own[7] = slot(37, before.wordClass * 8 + before.case, inflection);
    own[8] = slot(38, before.wordClass * 32 + wordClass, agreement(reading, previous.reading));
    own[9] = slot(39, after.wordClass * 32 + wordClass, bestAgreement(reading, next.type));
    own[10] = slot(40, after.wordClass * 4 + after.number, inflection);
    own[11] = slot(41, this.clause, tag.case || 8 + wordClass);
    own[12] = slot(42, previous.reading.lemmaKey, inflection);
    own[13] = slot(43, word.type.key, inflection);
  }

  private describeContext(words: readonly Word[], index: number): void {
    const word = (this.word = words[index]);
    const previous = (this.previous = index > 0 ? words[index - 1] : EDGE);
    const next = (this.next = index + 1 < words.length ? words[index + 1] : EDGE);
    const { key, classes, spelling, source } = word.type;
    if ((classes & (classes - 1)) === 0) return;
    const { context } = this;
    const before = previous.reading;
    const after = next.reading;
    const left = before.tag.wordClass;
    const right = after.tag.wordClass;
    const farLeft = (index > 1 ? words[index - 2] : EDGE).reading.tag.wordClass;
    const farRight = (index + 2 < words.length ? words[index + 2] : EDGE).reading.tag.wordClass;
    context[0] = slot(1, key, 0);
    context[1] = slot(2, classes, 0);
    context[2] = slot(3, word.capitals, source);
    context[3] = slot(4, keyOf(spelling, spelling.length - 2), 0);
    context[4] = slot(5, keyOf(spelling, spelling.length - 4), 0);
    context[5] = slot(6, left, 0);
    context[6] = slot(7, right, 0);
    context[7] = slot(8, before.lemmaKey, 0);
    context[8] = slot(9, after.lemmaKey, 0);
    context[9] = slot(10, left, right);
    context[10] = slot(11, left, farLeft);
    context[11] = slot(12, right, farRight);
    context[12] = slot(13, key, left);
    context[13] = slot(14, key, right);
    context[14] = slot(15, key, before.lemmaKey);
    context[15] = slot(16, key, after.lemmaKey);
    context[16] = slot(17, classes, left);
    context[17] = slot(18, classes, right);
    context[18] = slot(19, next.type.cases, right);
    context[19] = slot(20, word.capitals, previous.capitals * 4 + next.capitals);
    context[20] = slot(21, this.clause, key);
  }
}
