import { FOUND, TRAITS } from './window.js';

const { starts, ends } = FOUND;
const traits = new Int32Array(TRAITS.buffer);

/** Joins the even bytes of two numbers into one. */
function evenBytes(first: number, second: number): number {
  return (first & 0xff) | ((first >> 8) & 0xff00) | ((second & 0xff) << 16) | ((second >> 16) << 24);
}

/**
 * Finds where each token starts and ends, and returns their number. It takes 32 code units at a time, a bit
 * for each, because a branch at the end of every word is one that the processor cannot foresee.
 */
export function findBounds(length: number): number {
  let started = 0;
  let ended = 0;
  let afterWord = 0;
  let afterToken = 0;
  for (let block = 0; block <= length; block = (block + 32) | 0) {
    const first = traits[block >> 4];
    const second = traits[(block >> 4) | 1];
    const next = traits[((block >> 4) + 2) | 0];
    const solid = evenBytes(first, second);
    const joining = evenBytes(first >> 8, second >> 8);
    const letters = solid & joining;
    const beforeLetter = (letters >>> 1) | ((next & (next >> 8)) << 31);
    const inWord = letters | (joining & ((letters << 1) | afterWord) & beforeLetter);
    const inToken = solid | joining;
    const continues = inWord & ((inWord << 1) | afterWord);
    let startBits = inToken & ~continues;
    let endBits = ((inToken << 1) | afterToken) & ~continues;
    afterWord = inWord >>> 31;
    afterToken = inToken >>> 31;
    const last = (block + 31) | 0;
    // With no bit left there are 32 leading zeros, and what is written then is not counted.
    while ((startBits | endBits) !== 0) {
      const startBit = startBits & ((0 - startBits) | 0);
      const endBit = endBits & ((0 - endBits) | 0);
      const aboveStart = Math.clz32(startBit);
      const aboveEnd = Math.clz32(endBit);
      starts[started] = (last - aboveStart) | 0;
      ends[ended] = (last - aboveEnd) | 0;
      started = (started + 1 - (aboveStart >> 5)) | 0;
      ended = (ended + 1 - (aboveEnd >> 5)) | 0;
      startBits ^= startBit;
      endBits ^= endBit;
    }
  }
  return ended;
}
