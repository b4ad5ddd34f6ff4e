import { Tokens, WordCache, type WordClasses } from '@stylome/core';

/** A place in the tree of entries, one level for each token. */
interface Branch {
  readonly categories: number[];
  words?: Map<string, Branch>;
  /** Entries that end in `*`, by what stands before it. */
  stems?: Map<string, Branch>;
}

/** Receives an entry's categories, and the tokens from `first` up to `end` that it matched. */
export type MatchVisitor = (categories: readonly number[], first: number, end: number) => void;

const NONE: readonly number[] = [];

function childOf(children: Map<string, Branch>, form: string): Branch {
  let child = children.get(form);
  if (!child) children.set(form, (child = { categories: [], words: undefined, stems: undefined }));
  return child;
}

/**
 * Words, phrases and stems (`happi*`) in categories. As in LIWC, the most exact entry alone counts:
 * the longest phrase, then the whole word, then the longest stem.
 */
export class Lexicon {
  readonly categories: readonly string[];
  private readonly root: Branch = { categories: [] };
  private longestStem = 0;
  private readonly openings = new WordCache((form) => ({
    form,
    categories: this.lookUp(form),
    branch: this.root.words?.get(form),
  }));

  constructor(classes: WordClasses) {
    this.categories = Object.keys(classes);
    const tokens = new Tokens();
    Object.values(classes).forEach((entries, category) => {
      for (const entry of entries) this.add(entry, category, tokens);
    });
  }

  /** The places in `categories` of one word or lemma, which has been through `foldWord`. */
  lookUp(form: string): readonly number[] {
    return this.categoriesAt(this.root, form);
  }

  /** Visits each match in turn. Matches do not overlap. */
  match(tokens: Tokens, visit: MatchVisitor): void {
    for (let first = 0, end = 1; first < tokens.count; first = end++) {
      let { categories, branch } = this.openings.get(tokens, first);
      for (let next = end; next < tokens.count && (branch?.words || branch?.stems); next++) {
        const { form } = this.openings.get(tokens, next);
        const longer = this.categoriesAt(branch, form);
        if (longer.length > 0) {
          categories = longer;
          end = next + 1;
        }
        branch = branch.words?.get(form);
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
    return NONE;
  }

  private add(entry: string, category: number, tokens: Tokens): void {
    const isStem = entry.length > 1 && entry.endsWith('*');
    tokens.read(isStem ? entry.slice(0, -1) : entry);
    let branch = this.root;
    for (let index = 0; index < tokens.count; index++) {
      const form = tokens.form(index);
      if (isStem && index === tokens.count - 1) {
        this.longestStem = Math.max(this.longestStem, form.length);
        branch = childOf((branch.stems ??= new Map()), form);
      } else branch = childOf((branch.words ??= new Map()), form);
    }
    if (!branch.categories.includes(category)) branch.categories.push(category);
  }
}
