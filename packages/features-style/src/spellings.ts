import { foldWord } from '@stylome/core';

/** Hebrew's points, and Arabic's vowel signs and tatweel, which writers add or leave out at will. */
const VOWEL_MARKS = /[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0652\u0670\u0640]/g;
/** Greek words as short as πού and που differ only by their accent. */
const SHORTEST_UNACCENTED = 4;

export function withoutVowelMarks(form: string): string {
  return form.replace(VOWEL_MARKS, '') || form;
}

/** What else an entry folds to when it is written with capitals: I stands for Turkish ı, and Greek drops its accents. */
export function capitalSpellings(entry: string): string[] {
  if (!/[ı\u0386-\u03ce]/.test(entry)) return [];
  const word = foldWord(entry);
  const unaccented = word
    .normalize('NFD')
    .replace(/(?<=[α-ω])\u0301/g, '')
    .normalize();
  const spellings = [word.replace(/^ı/, 'i'), word.replaceAll('ı', 'i')];
  if (word.length >= SHORTEST_UNACCENTED) spellings.push(unaccented);
  return spellings.filter((spelling) => spelling !== word);
}
