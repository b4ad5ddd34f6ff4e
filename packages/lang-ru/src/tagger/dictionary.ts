import { createRequire } from 'node:module';
import { promisify } from 'node:util';

/** An OpenCorpora tag. Each of its grammemes is also a property that is true. */
export type Grammemes = Readonly<Record<string, unknown>> & {
  readonly POS: string;
  toString(): string;
};

export interface Parse {
  readonly tag: Grammemes;
  readonly score: number;
  /** Only a parse with a paradigm has these two. */
  readonly paradigmIdx?: number;
  readonly formIdx?: number;
  /** Takes a form's place in the paradigm, or the grammemes that it must have. */
  inflect(form: number | readonly string[]): Parse | false;
  toString(): string;
}

interface Dawg {
  /** Gives −1 where no key goes on in this way. */
  followString(text: string, node?: number): number;
  hasValue(node: number): boolean;
  value(node: number): number;
}

interface Az {
  DAWG: { load(path: string, format: string, done: (error: Error | null, dawg: Dawg) => void): void };
  Morph: ((word: string, options: object) => Parse[]) & {
    init(done: (error: Error | null) => void): void;
    Parsers: { Dictionary(word: string, options: object): Parse[] };
  };
}

/** The OpenCorpora dictionary, through az. Words are in lower case, and е also stands for ё. */
export interface Dictionary {
  lookUp(word: string): Parse[];
  /** Parses for a word that is not listed, by its parts and its ending, best first. */
  guess(word: string): Parse[];
  /** How often the word has each parse in OpenCorpora, in millionths; zeros if it was not counted. */
  frequencies(word: string, parses: readonly Parse[]): number[];
}

// az's own repair of stretched words takes exponential time.
const OPTIONS = { stutter: 0, typos: 0, ignoreCase: true, replacements: { е: 'ё' } };
const GUESSING = {
  ...OPTIONS,
  parsers: ['HyphenParticle', 'HyphenAdverb', 'HyphenWords', 'PrefixKnown', 'PrefixUnknown?', 'SuffixKnown'],
};

async function load(): Promise<Dictionary> {
  const require = createRequire(import.meta.url);
  const { DAWG, Morph } = require('az') as Az;
  // az looks a frequency up under the spelling with ё, where it has none, and then ranks that parse first.
  const [counts] = await Promise.all([
    promisify(DAWG.load.bind(DAWG))(require.resolve('az/dicts/p_t_given_w.intdawg'), 'int'),
    promisify(Morph.init.bind(Morph))(),
  ]);
  return {
    lookUp: (word) => Morph.Parsers.Dictionary(word, OPTIONS),
    guess: (word) => Morph(word, GUESSING),
    frequencies(word, parses) {
      const root = parses.length > 1 ? counts.followString(`${word}:`) : -1;
      return parses.map(({ tag }) => {
        const node = root < 0 ? root : counts.followString(tag.toString(), root);
        return node >= 0 && counts.hasValue(node) ? counts.value(node) : 0;
      });
    },
  };
}

let loading: Promise<Dictionary> | undefined;

export function loadDictionary(): Promise<Dictionary> {
  return (loading ??= load());
}
