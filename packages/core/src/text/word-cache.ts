import { KeyTable } from '../key-table.js';
import type { Tokens } from './tokens.js';

/** Analyses each word type once, by its folded form. When full it starts again, so memory is bounded. */
export class WordCache<Analysis> {
  private table = new KeyTable();
  private analyses: Analysis[] = [];
  private readonly analyse: (form: string) => Analysis;
  private readonly capacity: number;

  constructor(analyse: (form: string) => Analysis, capacity = 200_000) {
    this.analyse = analyse;
    this.capacity = capacity;
  }

  get(tokens: Tokens, index: number): Analysis {
    const id = this.table.find(tokens.high[index], tokens.low[index]);
    if (id >= 0) return this.analyses[id];
    if (this.table.size === this.capacity) {
      this.table = new KeyTable();
      this.analyses = [];
    }
    const analysis = this.analyse(tokens.form(index));
    this.analyses[this.table.add(tokens.high[index], tokens.low[index])] = analysis;
    return analysis;
  }
}
