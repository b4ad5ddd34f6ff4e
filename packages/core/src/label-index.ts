import { labelKey } from './fields.js';

/** Numbers labels, or authors, as they appear. Spellings with the same key are one. */
export class LabelIndex {
  /** Each as it is spelled. Of several spellings, the longest, in lower case. */
  readonly names: string[] = [];
  private readonly keyOf: (spelling: string) => string;
  private readonly bySpelling = new Map<string, number>();
  private readonly byKey = new Map<string, number>();

  constructor(names: readonly string[] = [], keyOf = labelKey) {
    this.keyOf = keyOf;
    for (const name of names) this.idOf(name);
  }

  idOf(spelling: string): number {
    let id = this.bySpelling.get(spelling);
    if (id !== undefined) return id;
    const key = this.keyOf(spelling);
    id = this.byKey.get(key) ?? this.names.length;
    this.names[id] = id === this.names.length ? spelling : fullerName(this.names[id], spelling);
    this.byKey.set(key, id);
    this.bySpelling.set(spelling, id);
    return id;
  }
}

/** The same in either order, so that the rows' order does not name a class. */
function fullerName(...spellings: [string, string]): string {
  const [first, second] = spellings.map(labelKey).sort();
  return second.length > first.length ? second : first;
}
