import { hashString, KeyTable } from '@stylome/core';

const CAPACITY = 200_000;

/** Works each lemma out once. When full it starts again, so memory is bounded. */
export function memoise<Result>(compute: (lemma: string) => Result): (lemma: string) => Result {
  // Lemmas are fresh strings, which a Map has to compare letter by letter.
  let table = new KeyTable();
  let results: Result[] = [];
  return (lemma) => {
    const hash = hashString(lemma);
    const id = table.find(hash[0], hash[1]);
    if (id >= 0) return results[id];
    if (table.size === CAPACITY) {
      table = new KeyTable();
      results = [];
    }
    return (results[table.add(hash[0], hash[1])] = compute(lemma));
  };
}
