import { type Random, range, shuffle, type TrainingSet } from '@stylome/core';

/** Holds out whole authors, up to `share` of each class's rows, so no class leaves the training part. */
export function holdOutAuthors(
  { authors, targets, classCount }: TrainingSet,
  share: number,
  random: Random,
): { training: Int32Array; validation: Int32Array } {
  const classOf = (row: number): number => (classCount === 0 ? 0 : targets[row]);
  const room = new Float64Array(Math.max(1, classCount));
  const rowsByAuthor = new Map<number, number[]>();
  for (const [row, author] of authors.entries()) {
    room[classOf(row)] += share;
    if (!rowsByAuthor.get(author)?.push(row)) rowsByAuthor.set(author, [row]);
  }
  const held = new Set<number>();
  for (const [author, rows] of shuffle([...rowsByAuthor], random)) {
    for (const row of rows) room[classOf(row)]--;
    if (rows.every((row) => room[classOf(row)] >= 0)) held.add(author);
    else for (const row of rows) room[classOf(row)]++;
  }
  const rows = range(authors.length);
  return {
    training: rows.filter((row) => !held.has(authors[row])),
    validation: rows.filter((row) => held.has(authors[row])),
  };
}
