/** Words as a word processor counts them: whatever stands between spaces. */
export function countWords(text: string): number {
  const word = /\S+/g;
  let count = 0;
  while (word.test(text)) count++;
  return count;
}
