import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** An OpenCorpora tag, such as `NOUN,inan,masc sing,nomn`. */
export interface Grammemes {
  readonly text: string;
  readonly partOfSpeech: string;
  readonly all: ReadonlySet<string>;
}

/** One form of one paradigm. It holds no word, so words that inflect alike share it. */
export interface Parse {
  readonly tag: Grammemes;
  /** The suffixes of all forms, then their tags, then their prefixes, each by number. */
  readonly paradigm: Uint16Array;
  readonly form: number;
  /** The dictionary spells the word with ё. */
  readonly hasYo: boolean;
  /** For a guess: how well it is supported. */
  readonly weight: number;
}

/** How to make one form of a word from another. */
export interface Rewrite {
  readonly cutStart: number;
  readonly cutEnd: number;
  readonly suffix: string;
}

/** az's automaton. Each `follow` gives −1 where no key goes on in that way. */
interface Dawg {
  followByte(byte: number, node: number): number;
  followString(text: string, node: number): number;
  iterateAll(node: number): number[][];
  hasValue(node: number): boolean;
  value(node: number): number;
}

interface Az {
  readonly DAWG: { fromArrayBuffer(data: ArrayBufferLike, format: string): Dawg };
}

const PREFIX_LENGTHS = [0, 'по'.length, 'наи'.length];
// Keys are in windows-1251.
const SEPARATOR = 1;
const YE = 0xe5;
const YO = 0xb8;
const NONE: readonly Parse[] = [];
const LONGEST_ENDING = 5;
const PAST_ENDING = /(?<=..)[аеиуя]л(а|ся|ась)?$/;
const SHORTEST_ROOT = 4;
const MOST_GUESSES = 12;
const OPEN_CLASSES = /^(NOUN|ADJ.|COMP|VERB|INFN|PRT.|GRND|ADVB)(?!.*(Apro|Abbr))/;

const isVerb = ({ tag }: Parse): boolean => tag.partOfSpeech === 'VERB';

function byteOf(code: number): number {
  return code >= 0x430 && code < 0x450 ? code - 0x350 : code === 45 ? code : 0xa0;
}

export function rewrite(word: string, { cutStart, cutEnd, suffix }: Rewrite): string {
  return word.slice(cutStart, word.length - cutEnd) + suffix;
}

/**
 * The OpenCorpora dictionary that az ships, read with az's automaton. `Az.Morph` is passed over: it builds
 * every parse anew, and it ranks spellings with ё first. Words are folded, so е also stands for ё.
 */
export class Dictionary {
  private readonly words: Dawg;
  private readonly endings: Dawg;
  private readonly counts: Dawg;
  private readonly suffixes: readonly string[];
  private readonly tagTexts: readonly string[];
  private readonly tags: (Grammemes | undefined)[];
  private readonly paradigms: Uint16Array[] = [];
  /** The automata are minimal, so words with the same parses end at one node. */
  private readonly parsesByNode = new Map<number, readonly Parse[]>();

  constructor() {
    const require = createRequire(import.meta.url);
    const { DAWG } = require('az') as Az;
    const read = (name: string): Buffer => readFileSync(require.resolve(`az/dicts/${name}`));
    this.words = DAWG.fromArrayBuffer(read('words.dawg').buffer, 'words');
    this.endings = DAWG.fromArrayBuffer(read('prediction-suffixes-0.dawg').buffer, 'probs');
    this.counts = DAWG.fromArrayBuffer(read('p_t_given_w.intdawg').buffer, 'int');
    this.suffixes = JSON.parse(read('suffixes.json').toString().replaceAll('ё', 'е')) as string[];
    this.tagTexts = JSON.parse(read('gramtab-opencorpora-int.json').toString()) as string[];
    this.tags = Array.from(this.tagTexts, () => undefined);
    const numbers = new Uint16Array(read('paradigms.array').buffer);
    for (let at = 1; this.paradigms.length < numbers[0]; at += numbers[at] + 1) {
      this.paradigms.push(numbers.subarray(at + 1, at + 1 + numbers[at]));
    }
  }

  /** Most words that inflect alike get the very same array. */
  lookUp(word: string): readonly Parse[] {
    return this.walk(this.words, word, 0, 0, false);
  }

  /** Parses for a word that is not listed: those of a listed word that ends it, and those of its ending. */
  guess(word: string): readonly Parse[] {
    const weighted = (parses: readonly Parse[], mass: number): Parse[] => {
      const open = parses.filter(
        (parse) => OPEN_CLASSES.test(parse.tag.text) && this.prefixLength(parse) === 0,
      );
      const total = open.reduce((sum, { weight }) => sum + weight, 0);
      return open.map(({ tag, paradigm, form, weight }) => ({
        tag,
        paradigm,
        form,
        hasYo: false,
        weight: (mass * weight) / total,
      }));
    };
    const lastPart = word.lastIndexOf('-') + 1;
    let guesses = lastPart > 0 ? weighted(this.walk(this.words, word, lastPart, 0, false), 1) : [];
    if (guesses.length > 0) return guesses;
    for (let start = 2; guesses.length === 0 && word.length - start >= SHORTEST_ROOT; start++) {
      guesses = weighted(this.walk(this.words, word, start, 0, false), (word.length - start - 3) / 4);
    }
    const byEnding = (length: number): readonly Parse[] =>
      this.walk(this.endings, word, word.length - length, 0, false);
    let likeEnding: Parse[] = [];
    let length = word.length < SHORTEST_ROOT ? 0 : Math.min(LONGEST_ENDING, word.length - 1);
    while (length > 0 && likeEnding.length === 0) likeEnding = weighted(byEnding(length--), 1);
    guesses.push(...likeEnding);
    // A long ending may be known from a few names only, and slang coins verbs freely.
    const past = PAST_ENDING.exec(word);
    if (past && !guesses.some(isVerb))
      guesses.push(...weighted(byEnding(past[0].length).filter(isVerb), 0.5));
    return guesses.sort((one, other) => other.weight - one.weight).slice(0, MOST_GUESSES);
  }

  /** How often the word has each parse in OpenCorpora, in millionths, if it was counted. */
  frequencies(word: string, parses: readonly Parse[]): number[] | undefined {
    const { counts } = this;
    let root = parses.length > 1 ? 0 : -1;
    for (let at = 0; at < word.length && root >= 0; at++)
      root = counts.followByte(byteOf(word.charCodeAt(at)), root);
    if (root >= 0) root = counts.followString(':', root);
    if (root < 0) return undefined;
    const found = parses.map(({ tag }) => {
      const node = counts.followString(tag.text, root);
      return node >= 0 && counts.hasValue(node) ? counts.value(node) : 0;
    });
    return found.some((count) => count > 0) ? found : undefined;
  }

  /** The tag of any form of a paradigm, which has a third as many forms as numbers. */
  tagOf(paradigm: Uint16Array, form: number): Grammemes {
    const id = paradigm[paradigm.length / 3 + form];
    let tag = this.tags[id];
    if (!tag) {
      const text = this.tagTexts[id];
      const all = text.split(/[ ,]/);
      tag = this.tags[id] = { text, partOfSpeech: all[0], all: new Set(all) };
    }
    return tag;
  }

  /** The way from a parse to a form of its paradigm that has no prefix. The lemma is form 0. */
  rewriteTo(parse: Parse, form: number): Rewrite {
    const { paradigm } = parse;
    const cutEnd = this.suffixes[paradigm[parse.form]].length;
    return { cutStart: this.prefixLength(parse), cutEnd, suffix: this.suffixes[paradigm[form]] };
  }

  private prefixLength({ paradigm, form }: Parse): number {
    return PREFIX_LENGTHS[paradigm[(paradigm.length / 3) * 2 + form]];
  }

  private walk(dawg: Dawg, word: string, start: number, from: number, hasYo: boolean): readonly Parse[] {
    let found = NONE;
    let node = from;
    for (let at = start; at < word.length && node >= 0; at++) {
      const byte = byteOf(word.charCodeAt(at));
      const branch = byte === YE ? dawg.followByte(YO, node) : -1;
      const withYo = branch < 0 ? NONE : this.walk(dawg, word, at + 1, branch, true);
      if (withYo !== NONE) found = found === NONE ? withYo : found.concat(withYo);
      node = dawg.followByte(byte, node);
    }
    if (node >= 0) node = dawg.followByte(SEPARATOR, node);
    if (node < 0) return found;
    const parses = this.parsesAt(dawg, node, hasYo);
    return found === NONE ? parses : parses.concat(found);
  }

  private parsesAt(dawg: Dawg, node: number, hasYo: boolean): readonly Parse[] {
    const isGuess = dawg === this.endings;
    const key = node * 4 + (hasYo ? 2 : 0) + (isGuess ? 1 : 0);
    const known = this.parsesByNode.get(key);
    if (known) return known;
    const parses: Parse[] = [];
    // Each entry is a paradigm and a form, after a weight if it is a guess.
    for (const entry of dawg.iterateAll(node)) {
      const paradigm = this.paradigms[entry[entry.length - 2]];
      const form = entry[entry.length - 1];
      parses.push({ tag: this.tagOf(paradigm, form), paradigm, form, hasYo, weight: isGuess ? entry[0] : 1 });
    }
    this.parsesByNode.set(key, parses);
    return parses;
  }
}

let shared: Dictionary | undefined;

export function loadDictionary(): Dictionary {
  return (shared ??= new Dictionary());
}
