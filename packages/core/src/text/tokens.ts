import { withCapacity } from '../arrays.js';
import { BULK_COPY } from '../bulk-copy.js';
import { foldText, kindOf } from './characters.js';
import { normalisingEdits } from './normalise.js';
import { applyEdits, type Edit } from './rewrite.js';
import { findBounds } from './scan/bounds.js';
import { foldWindow } from './scan/fold.js';
import { identifyTokens } from './scan/identify.js';
import { FOUND, WINDOW } from './scan/window.js';

/** Raised whenever the same text would give other tokens or hashes. */
export const TOKENISER_VERSION = 1;

const found = FOUND;
const NO_EDITS: readonly Edit[] = [];

/** A character beyond the 16-bit range is at first a token of its first half alone. */
function identifyWithSurrogates(window: string, count: number): void {
  const { starts, ends, kinds } = found;
  const pairs: number[] = [];
  for (let index = 0; index < count; index++)
    if ((window.codePointAt(starts[index]) as number) > 0xffff) pairs.push(index);
  for (const index of pairs) ends[index]++;
  identifyTokens(count);
  for (const index of pairs) kinds[index] = kindOf(window.slice(starts[index], ends[index]));
}

/**
 * The tokens of one text, in parallel arrays that the next `read` reuses.
 * A word is a run of letters and digits with the apostrophes and hyphens inside it. Any other visible
 * character is a token by itself, and so is each letter of a script that is written without spaces.
 * A word is cut after 65,536 code units.
 */
export class Tokens {
  /** The normalised text, to which the offsets refer. */
  text = '';
  count = 0;
  starts: Int32Array = new Int32Array(1024);
  ends: Int32Array = new Int32Array(1024);
  /** A `TokenKind`, by the token's first character. */
  kinds: Uint8Array = new Uint8Array(1024);
  /** The two halves of the hash of each token's folded form. */
  high: Int32Array = new Int32Array(1024);
  low: Int32Array = new Int32Array(1024);

  /** Tokenises the text, and returns the edits by which it was normalised. */
  read(text: string): readonly Edit[] {
    if (this.scan(text, false)) return NO_EDITS;
    const edits = normalisingEdits(text);
    this.scan(applyEdits(text, edits), true);
    return edits;
  }

  /** The token as it is written. */
  raw(index: number): string {
    return this.text.slice(this.starts[index], this.ends[index]);
  }

  /** The token folded, as it is hashed. */
  form(index: number): string {
    return foldText(this.raw(index));
  }

  /** Unless the text is normalised, it gives up at a character that normalisation may change. */
  private scan(text: string, normalised: boolean): boolean {
    const { starts, ends } = found;
    this.text = text;
    this.count = 0;
    for (let offset = 0; offset < text.length;) {
      const window = text.slice(offset, offset + WINDOW);
      const regular = foldWindow(window);
      if (!regular && !normalised) return false;
      let count = findBounds(window.length);
      let taken = window.length;
      // A token near the window's end may go on beyond it, so the next window starts with it.
      if (offset + taken < text.length)
        while (count > 0 && ends[count - 1] >= WINDOW - 1 && starts[count - 1] > 0) taken = starts[--count];
      if (regular) identifyTokens(count);
      else identifyWithSurrogates(window, count);
      this.append(count, offset);
      offset += taken;
    }
    return true;
  }

  private append(count: number, offset: number): void {
    const first = this.count;
    this.count += count;
    if (this.count > this.starts.length) this.reserve(this.count);
    const { starts, ends, kinds, high, low } = this;
    if (offset === 0 && count >= BULK_COPY) {
      starts.set(found.starts.subarray(0, count));
      ends.set(found.ends.subarray(0, count));
      kinds.set(found.kinds.subarray(0, count));
      high.set(found.high.subarray(0, count));
      low.set(found.low.subarray(0, count));
      return;
    }
    for (let index = 0; index < count; index++) {
      starts[first + index] = found.starts[index] + offset;
      ends[first + index] = found.ends[index] + offset;
      kinds[first + index] = found.kinds[index];
      high[first + index] = found.high[index];
      low[first + index] = found.low[index];
    }
  }

  private reserve(length: number): void {
    this.starts = withCapacity(this.starts, length);
    this.ends = withCapacity(this.ends, length);
    this.kinds = withCapacity(this.kinds, length);
    this.high = withCapacity(this.high, length);
    this.low = withCapacity(this.low, length);
  }
}

/** Tokenises one text into arrays of its own. For many texts, reuse a `Tokens`. */
export function tokenise(text: string): Tokens {
  const tokens = new Tokens();
  tokens.read(text);
  return tokens;
}
