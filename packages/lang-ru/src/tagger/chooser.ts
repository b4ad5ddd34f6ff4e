import { type Ambiguity, ambiguityOfTags, type Reading } from './readings.js';
import { Role, type Tag } from './tags.js';
import { keyOf, typeOf } from './word-types.js';
import { Capitals, createWord, setReading, type Word } from './words.js';

/** Features are hashed to rows that start among this many weights. No row is longer than 256. */
const BITS = 18;
export const WEIGHT_COUNT: number = 2 ** BITS + 256;

const EDGE = createWord(0, 0, typeOf('', ambiguityOfTags('SYM')), 0);
const NOMINATIVE = 1;
const PLURAL = 2;
const ME = keyOf('я');
const Clause = { subject: 1, predicate: 2, predicateAhead: 4 } as const;
const LOOK_AHEAD = 6;
const SURE = 7;

function row(template: number, first: number, second: number): number {
  const hash = Math.imul(Math.imul(template, 0x9e3779b1) ^ first, 0x85ebca6b);
  return Math.imul(hash ^ (hash >>> 15) ^ Math.imul(second, 0x27d4eb2f), 0xc2b2ae35) >>> (32 - BITS);
}

const LEVEL_ROW = row(40, 0, 0);
const CLASS_LEVEL_ROW = row(41, 0, 0);
const LEVEL_BY_CLASS_ROW = row(42, 0, 0);

/** 0 if either has no case; else 1 and a bit each for the same case, number and gender. */
function agreement(one: Tag, other: Tag): number {
  if (one.case === 0 || other.case === 0) return 0;
  const sameGender = one.gender === other.gender || one.gender === 0 || other.gender === 0;
  return 1 + (one.case === other.case ? 4 : 0) + (one.number === other.number ? 2 : 0) + (sameGender ? 1 : 0);
}

function bestAgreement(tag: Tag, { readings, cases }: Ambiguity): number {
  if (tag.case === 0 || cases === 1) return 0;
  if ((cases & (1 << tag.case)) === 0) return 1;
  let best = 1;
  for (let at = 0; at < readings.length; at++) {
    const other = readings[at];
    if (other.tag.case === tag.case && other.classLevel > 1) best = Math.max(best, agreement(tag, other.tag));
  }
  return best;
}

/** The likeliest tag of the next predicate in the clause, if it is near. */
function predicateAhead(words: readonly Word[], index: number): Tag | undefined {
  for (let at = index + 1; at < words.length && at <= index + LOOK_AHEAD; at++) {
    const { tag } = words[at].reading;
    if (tag.role === Role.predicate) return tag;
    if (tag.role === Role.boundary) break;
  }
  return undefined;
}

/** В, на and the like have far-fetched readings too, which are not worth weighing before another word. */
function isPlainPreposition(words: readonly Word[], index: number): boolean {
  const { reading, start, end, type, capitals } = words[index];
  if (reading.tag.role !== Role.preposition || reading.classLevel < SURE || index + 1 === words.length)
    return false;
  const isBare = capitals === Capitals.none && end - start === type.word.length;
  return isBare && words[index + 1].reading.tag.upos !== 'PUNCT';
}

/**
 * A log-linear model that chooses each word's reading from left to right. Training reads the same
 * features: a reading's score is the sum of the weights at `context[i] + wordClass` and at `own[i]`.
 */
export class Chooser {
  readonly context: Int32Array = new Int32Array(24);
  readonly own: Int32Array = new Int32Array(13);
  /** The rows of `own` that are the same for all readings of a word. */
  private readonly rows = new Int32Array(8);
  private readonly weights: Int8Array | Float64Array;
  private word = EDGE;
  private previous = EDGE;
  private next = EDGE;
  /** The last word that is no adverb, particle or oblique pronoun. */
  private anchor = EDGE;
  /** The preposition whose noun has not come yet, or 0. */
  private preposition = 0;
  /** What the clause has shown so far. */
  private clause = 0;
  private ahead: Tag | undefined;
  /** The word before the anchor is a plural noun. */
  private listsPlurals = false;

  constructor(weights: Int8Array | Float64Array) {
    this.weights = weights;
  }

  /** Whether the reading is the predicate that the clause lacks: я начала, вошла и села. */
  readonly fillsGap = ({ tag, classLevel }: Reading): boolean =>
    tag.isGenderedPredicate &&
    (this.anchor.lemmaKey === ME || (tag.morphology.Mood === 'Ind' && classLevel > 2));

  /** Whether only a pronoun or a conjunction has come in a clause that has no predicate in sight. */
  get lacksPredicate(): boolean {
    const { upos, role } = this.anchor.reading.tag;
    if (this.ahead && this.ahead.upos !== 'AUX') return false;
    if (upos === 'PRON') return (this.clause & Clause.predicate) === 0;
    // Города и села.
    return this.anchor === EDGE || ((upos === 'CCONJ' || role === Role.boundary) && !this.listsPlurals);
  }

  /** Sets every word's reading. `pick` is called on each word that is in doubt, after `context` is filled. */
  tag(words: readonly Word[], pick: (word: Word) => Reading): void {
    this.preposition = 0;
    this.clause = 0;
    this.anchor = EDGE;

    for (let index = 0; index < words.length; index++) {
      const word = words[index];
      if (word.ambiguity.readings.length > 1 && !isPlainPreposition(words, index)) {
        this.describeContext(words, index);
        setReading(word, pick(word));
      }
      const { tag } = word.reading;
      const { role } = tag;
      if (role === Role.filler) continue;
      if (tag.upos !== 'PRON' || tag.case === NOMINATIVE) {
        this.listsPlurals =
          this.anchor.reading.tag.upos === 'NOUN' && this.anchor.reading.tag.number === PLURAL;
        this.anchor = word;
      }
      if (role !== Role.modifier) this.preposition = role === Role.preposition ? word.lemmaKey : 0;
      if (role === Role.boundary) this.clause = 0;
      else if (role === Role.predicate) this.clause |= Clause.predicate;
      else if (word.lemmaKey === ME && tag.case === NOMINATIVE) this.clause = Clause.subject;
      else if (role === Role.head && tag.case === NOMINATIVE) this.clause |= Clause.subject;
    }
  }

  /** The current word's reading with the highest score, among those allowed if there are any. */
  best(isAllowed?: (reading: Reading) => boolean): Reading {
    const { context, own, weights } = this;
    const { readings, classes } = this.word.ambiguity;
    let best: Reading | undefined;
    let bestScore = -1e9;
    let wordClass = -1;
    let classScore = 0;
    for (let index = 0; index < readings.length; index++) {
      const reading = readings[index];
      if (isAllowed && !isAllowed(reading)) continue;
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
    return best ?? this.best();
  }

  /** Fills `own` for one reading of the current word. */
  describeReading({ tag, level, classLevel }: Reading): void {
    const { own, rows, word } = this;
    const { wordClass } = tag;
    const { source } = word.ambiguity;
    const inflection = tag.case * 3 + tag.number;
    own[0] = LEVEL_ROW + source * 8 + level;
    own[1] = CLASS_LEVEL_ROW + source * 8 + classLevel;
    own[2] = tag.origin * 4 + wordClass;
    own[3] = tag.origin * 4 + 32 + word.capitals * 32 + wordClass;
    own[4] = rows[0] + tag.case;
    own[5] = rows[1] + inflection;
    own[6] = rows[2] + inflection;
    own[7] = rows[3] + inflection;
    own[8] = rows[4] + inflection;
    own[9] = rows[5] + (tag.case || 8 + wordClass);
    own[10] = rows[6] + wordClass * 9 + agreement(tag, this.previous.reading.tag);
    own[11] = rows[7] + wordClass * 9 + bestAgreement(tag, this.next.ambiguity);
    own[12] = LEVEL_BY_CLASS_ROW + wordClass * 8 + classLevel;
  }

  private describeContext(words: readonly Word[], index: number): void {
    const word = (this.word = words[index]);
    const previous = (this.previous = index > 0 ? words[index - 1] : EDGE);
    const next = (this.next = index + 1 < words.length ? words[index + 1] : EDGE);
    const { context, rows } = this;
    const { key } = word.type;
    const { classes, source } = word.ambiguity;
    const before = previous.reading.tag;
    const after = next.reading.tag;
    const left = before.wordClass;
    const right = after.wordClass;
    this.ahead = predicateAhead(words, index);
    const clause = this.clause | (this.ahead ? Clause.predicateAhead : 0);
    rows[0] = row(30, this.preposition, 0);
    rows[1] = row(31, left, before.case);
    rows[2] = row(32, right, after.number);
    rows[3] = row(33, previous.lemmaKey, 0);
    rows[4] = row(34, key, 0);
    rows[5] = row(35, clause, 0);
    rows[6] = row(36, left, 0);
    rows[7] = row(37, right, 0);
    if ((classes & (classes - 1)) === 0) return;
    const farLeft = (index > 1 ? words[index - 2] : EDGE).reading.tag.wordClass;
    const farRight = (index + 2 < words.length ? words[index + 2] : EDGE).reading.tag.wordClass;
    context[0] = row(1, key, 0);
    context[1] = row(2, classes, 0);
    context[2] = row(3, word.capitals, source);
    context[3] = row(4, word.type.shortEnding, 0);
    context[4] = row(5, word.type.longEnding, 0);
    context[5] = row(6, word.lemmaKey, 0);
    context[6] = row(7, this.anchor.lemmaKey, 0);
    context[7] = row(8, previous.lemmaKey, 0);
    context[8] = row(9, next.lemmaKey, 0);
    context[9] = row(10, left, right);
    context[10] = row(11, left, farLeft);
    context[11] = row(12, right, farRight);
    context[12] = row(13, key, left);
    context[13] = row(14, key, right);
    context[14] = row(15, key, previous.lemmaKey);
    context[15] = row(16, key, next.lemmaKey);
    context[16] = row(17, classes, left);
    context[17] = row(18, classes, right);
    context[18] = row(19, next.ambiguity.cases, right);
    context[19] = row(20, word.capitals, previous.capitals * 4 + next.capitals);
    context[20] = row(21, key, clause);
    context[21] = row(22, classes, clause);
    context[22] = row(23, this.anchor.reading.tag.wordClass, clause);
    context[23] = row(24, key, left * 32 + right);
  }
}
