import { foldCode, TokenKind, type Tokens } from '@stylome/core';

const DASHES = '—–―-';
const LINE_ENDINGS = '.!?…:»"';

/**
 * For each token, 1 if it is someone's speech: inside quotes, or in a turn of dialogue, which a dash opens.
 * A turn runs to the end of its paragraph. So does a quote that is never closed.
 */
export function markSpeech({ text, count, starts, ends, kinds }: Tokens): Uint8Array {
  const speech = new Uint8Array(count);
  let angles = 0;
  let inQuotes = false;
  let inTurn = false;
  let previous = '';
  for (let index = 0; index < count; index++) {
    const isMark = kinds[index] === TokenKind.punctuation;
    const mark = isMark ? String.fromCharCode(foldCode(text.charCodeAt(starts[index]))) : 'a';
    let breaks = index === 0 ? 2 : 0;
    for (let at = ends[index - 1]; at < starts[index]; at++) if (text[at] === '\n') breaks++;
    // A line that stops in mid-sentence was only wrapped.
    if (breaks > 1 || (breaks === 1 && LINE_ENDINGS.includes(previous))) inTurn = false;
    if (breaks > 1) [angles, inQuotes] = [0, false];
    if (DASHES.includes(mark) && (breaks > 0 || previous === ':')) inTurn = true;
    // A » at the start of a paragraph carries a quotation on.
    else if (mark === '«' || (mark === '»' && breaks > 0 && angles === 0)) angles++;
    else if (mark === '»' && breaks === 0) angles = Math.max(0, angles - 1);
    else if (mark === '"') inQuotes = !inQuotes;
    speech[index] = Number(inTurn || inQuotes || angles > 0);
    previous = mark;
  }
  return speech;
}
