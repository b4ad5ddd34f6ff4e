export function wordList(words: string): string[] {
  return words.trim().split(/\s+/);
}

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(wordList(words));
}

/** Each list by its name, from words that are set apart by white space. */
export function wordLists(lists: Readonly<Record<string, string>>): Record<string, string[]> {
  return Object.fromEntries(Object.entries(lists).map(([name, words]) => [name, wordList(words)]));
}

/** Each word's list, by name. */
export function listByWord(lists: Readonly<Record<string, string>>): ReadonlyMap<string, string> {
  return new Map(
    Object.entries(lists).flatMap(([name, words]) => wordList(words).map((word) => [word, name])),
  );
}
