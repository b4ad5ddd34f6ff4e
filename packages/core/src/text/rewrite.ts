export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly replacement: string;
}

export function applyEdits(text: string, edits: readonly Edit[]): string {
  const pieces: string[] = [];
  let copied = 0;
  for (const { start, end, replacement } of edits) {
    pieces.push(text.slice(copied, start), replacement);
    copied = end;
  }
  pieces.push(text.slice(copied));
  return pieces.join('');
}

/** Maps an offset in the edited text back to the text before the edits. */
export function offsetsBefore(edits: readonly Edit[]): (offset: number) => number {
  let shift = 0;
  const editedEnds = edits.map(({ start, end, replacement }) => {
    shift += replacement.length - (end - start);
    return end + shift;
  });
  return (offset) => {
    let passed = 0;
    for (let limit = edits.length; passed < limit;) {
      const middle = (passed + limit) >>> 1;
      if (editedEnds[middle] <= offset) passed = middle + 1;
      else limit = middle;
    }
    const original = passed === 0 ? offset : offset - editedEnds[passed - 1] + edits[passed - 1].end;
    return Math.min(original, edits[passed]?.end ?? original);
  };
}

/** Maps an offset in the text before the edits to the edited text. */
export function offsetsAfter(edits: readonly Edit[]): (offset: number) => number {
  let shift = 0;
  const undoing = edits.map(({ start, end, replacement }) => {
    const moved = start + shift;
    shift += replacement.length - (end - start);
    return { start: moved, end: end + shift, replacement: ' '.repeat(end - start) };
  });
  return offsetsBefore(undoing);
}
