import { foldWord, Tokens, WordCache, type WordClasses } from '@stylome/core';
import { capitalSpellings, withoutVowelMarks } from './spellings.js';

/** A place in the tree of entries, one level for each token. */
interface Branch {
  categories: readonly number[];
  words?: Map<string, Branch>;
  /** Entries that end in `*`, by what stands before it. */
  stems?: Map<string, Branch>;
}

/** Receives an entry's categories, and the tokens from `first` up to `end` that it matched. */
export type MatchVisitor = (categories: readonly number[], first: number, end: number) => void;

const DEAD_END: Branch = { categories: [], words: undefined, stems: undefined };

function childOf(children: Map<string, Branch>, form: string): Branch {
  let child = children.get(form);
  if (!child) children.set(form, (child = { ...DEAD_END }));
  return child;
}

/**
 * Words, phrases and stems (`happi*`) in categories. As in LIWC, the most exact entry alone counts:
 * the longest phrase, then the whole word, then the longest stem.
 */
export class Lexicon {
  readonly categories: readonly string[];
  private readonly root: Branch = { ...DEAD_END };
  private longestStem = 0;
  /** Entries such as "l'", which are written as one with the next word. */
  private readonly elided = new Set<string>();
  /** The branch that each word of a text opens. Words that the tree lacks share one, which keeps this small. */
  private readonly openings = new WordCache((written): Branch => {
    const form = withoutVowelMarks(written);
    const categories = this.lookUp(form);
    const branch = this.root.words?.get(form);
    if (!branch && categories.length === 0) return DEAD_END;
    return { categories, words: branch?.words, stems: branch?.stems };
  });

  constructor(classes: WordClasses) {
    this.categories = Object.keys(classes);
    const tokens = new Tokens();
    let listed: Set<string> | undefined;
    const isFree = (spelling: string): boolean =>
      !(listed ??= new Set(Object.values(classes).flat().map(foldWord))).has(spelling);
    Object.values(classes).forEach((entries, category) => {
      for (const entry of entries)
        for (const spelling of [entry, ...capitalSpellings(entry).filter(isFree)])
          this.add(spelling, category, tokens);
    });
  }

  /** The places in `categories` of one word or lemma, which has been through `foldWord`. */
  lookUp(form: string): readonly number[] {
    const own = this.categoriesAt(this.root, form);
    const rest = form.indexOf("'") + 1;
    if (!this.elided.has(form.slice(0, rest)) || this.root.words?.has(form)) return own;
    return [...new Set([...own, ...this.categoriesAt(this.root, form.slice(rest))])];
  }

  /** Visits each match that starts at a token from `from` up to `to`. Matches do not overlap. */
  match(tokens: Tokens, visit: MatchVisitor, from = 0, to: number = tokens.count): void {
    for (let first = from, end = from + 1; first < to; first = end++) {
      let branch = this.openings.get(tokens, first);
      let { categories } = branch;
      for (let next = end; next < tokens.count && (branch.words || branch.stems); next++) {
        const form = withoutVowelMarks(tokens.form(next));
        const longer = this.categoriesAt(branch, form);
        if (longer.length > 0) {
          categories = longer;
          end = next + 1;
        }
        branch = branch.words?.get(form) ?? DEAD_END;
      }
      if (categories.length > 0) visit(categories, first, end);
    }
  }

  private categoriesAt({ words, stems }: Branch, form: string): readonly number[] {
    const whole = words?.get(form)?.categories;
    if (whole?.length) return whole;
    for (let length = Math.min(form.length, this.longestStem); stems && length > 0; length--) {
      const stem = stems.get(form.slice(0, length));
      if (stem) return stem.categories;
    }
    return DEAD_END.categories;
  }

  private add(entry: string, category: number, tokens: Tokens): void {
    const isStem = entry.length > 1 && entry.endsWith('*');
    // A letter stands in for the ending, so that "l'*" is cut as "l'acqua" is.
    tokens.read(isStem ? `${entry.slice(0, -1)}x` : entry);
    const forms = Array.from({ length: tokens.count }, (_, index) => withoutVowelMarks(tokens.form(index)));
    const stem = isStem ? forms.pop()?.slice(0, -1) || forms.pop() : undefined;
    let branch = this.root;
    for (const form of forms) branch = childOf((branch.words ??= new Map()), form);
    if (stem) {
      this.longestStem = Math.max(this.longestStem, stem.length);
      branch = childOf((branch.stems ??= new Map()), stem);
    }
    if (/\p{L}['’]$/u.test(entry)) {
      this.elided.add(foldWord(entry));
      this.add(`${entry}*`, category, tokens);
    }
    if (!branch.categories.includes(category)) branch.categories = [...branch.categories, category];
  }
}
