import { labelKey } from './fields.js';

/** Numbers labels, or authors, as they appear. Spellings with the same `labelKey` are one. */
export class LabelIndex {
  /** Each as it is spelled, or in lower case if it is spelled in several ways. */
  readonly names: string[] = [];
  private readonly bySpelling = new Map<string, number>();
  private readonly byKey = new Map<string, number>();

  constructor(names: readonly string[] = []) {
    for (const name of names) this.idOf(name);
  }

  idOf(spelling: string): number {
    let id = this.bySpelling.get(spelling);
    if (id !== undefined) return id;
    const key = labelKey(spelling);
    id = this.byKey.get(key) ?? this.names.length;
    this.names[id] = id === this.names.length ? spelling : key;
    this.byKey.set(key, id);
    this.bySpelling.set(spelling, id);
    return id;
  }
}
