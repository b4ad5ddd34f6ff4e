import { areNearCopies, firstsOf, visitLookAlikes } from '@stylome/core';

// Texts that look like more authors', or like more of the corpus, are a form that was filled in, and not copies.
const MOST_OTHER_AUTHORS = 2;
const MOST_SHARE = 0.1;

/** For each row that nearly copies an earlier one by another author, that earlier row. */
function originalsOf(prints: Int32Array, rows: Int32Array, authors: Int32Array): Map<number, number> {
  const originals = new Map<number, number>();
  const resembled = new Map<number, Set<number>>();
  const isForm = (row: number): boolean => (resembled.get(row)?.size ?? 0) > MOST_OTHER_AUTHORS;
  const note = (row: number, other: number): void => {
    if (!isForm(row)) resembled.getOrInsertComputed(row, () => new Set()).add(authors[other]);
  };
  visitLookAlikes(prints, rows, (row, earlier) => {
    if (authors[row] === authors[earlier]) return;
    note(row, earlier);
    note(earlier, row);
    if (!isForm(row) && areNearCopies(prints, row, earlier)) originals.set(row, earlier);
  });
  return new Map([...originals].filter((pair) => !pair.some(isForm)));
}

/** A number for each row, shared by equal texts, and by near copies under other names, such as reposts. */
export function textIdsOf(prints: Int32Array, authors: Int32Array): Int32Array {
  const firsts = firstsOf(prints);
  const distinct = firsts.filter((first, row) => first === row);
  const originals = originalsOf(prints, distinct, authors);
  const roots = firsts.slice();
  const sizes = new Int32Array(roots.length);
  for (const [row, first] of firsts.entries()) {
    // An original comes before its copy, so its root is settled.
    roots[row] = roots[originals.get(row) ?? first];
    sizes[roots[row]]++;
  }
  return roots.map((root, row) => (sizes[root] > MOST_SHARE * roots.length ? firsts[row] : root));
}
