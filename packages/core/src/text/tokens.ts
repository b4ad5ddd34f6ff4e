import { withCapacity } from '../arrays.js';
import { FOLDED, foldCode, foldText, KINDS, kindOf, lookUp, ROLES, Role } from './characters.js';
import { CodeUnits } from './code-units.js';
import { HIGH_FACTOR, HIGH_SEED, LOW_FACTOR, LOW_SEED, stepHigh, stepLow } from './hash.js';
import { normalisingEdits } from './normalise.js';
import { applyEdits, type Edit } from './rewrite.js';

/** Raised whenever the same text would give other tokens or hashes. */
export const TOKENISER_VERSION = 1;

const NO_EDITS: readonly Edit[] = [];

function roleOf(code: number): number {
  return ROLES[code] || lookUp(code);
}

/**
 * The tokens of one text, in parallel arrays that the next `read` reuses.
 * A word is a run of letters and digits with the apostrophes and hyphens inside it. Any other visible
 * character is a token by itself, and so is each letter of a script that is written without spaces.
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
  /** The text's code units, quicker to read than `text`. It has more items than the text. */
  units: Uint16Array = new Uint16Array(0);
  private readonly copier = new CodeUnits();
  private regular = true;

  /** Tokenises the text, and returns the edits by which it was normalised. */
  read(text: string): readonly Edit[] {
    if (this.scan(text)) return NO_EDITS;
    const edits = normalisingEdits(text);
    if (edits.length > 0) this.scan(applyEdits(text, edits));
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

  /** Returns false if the text holds a character that normalisation may change. */
  private scan(text: string): boolean {
    if (text.length > this.starts.length) this.reserve(text.length);
    this.text = text;
    this.units = this.copier.of(text);
    this.count = 0;
    this.regular = true;
    for (let index = this.scanPlain(0); index < text.length; ) index = this.scanPlain(this.scanToken(index));
    return this.regular;
  }

  /** The hot loop. It takes tokens until it meets one that needs `scanToken`, and returns where that starts. */
  private scanPlain(from: number): number {
    const { units, starts, ends, kinds, high: highs, low: lows } = this;
    const { length } = this.text;
    // Imported names cost a check at each use, and locals do not.
    const roles = ROLES;
    const kindsByCode = KINDS;
    const folded = FOLDED;
    const space = Role.space | 0;
    const highFactor = HIGH_FACTOR | 0;
    const lowFactor = LOW_FACTOR | 0;
    const highSeed = HIGH_SEED | 0;
    const lowSeed = LOW_SEED | 0;
    let count = this.count;
    let index = from;
    while (index < length) {
      const start = index;
      const first = units[index];
      let role = roles[first];
      index = (index + 1) | 0;
      if (role === space) continue;
      let high = Math.imul(highSeed ^ folded[first], highFactor);
      let low = Math.imul(lowSeed ^ folded[first], lowFactor);
      if (role > 0) {
        for (; (role = roles[units[index]]) > 0; index = (index + 1) | 0) {
          high = Math.imul(high ^ role, highFactor);
          low = Math.imul(low ^ role, lowFactor);
        }
      }
      // Only a space or a lone mark surely ends a word. The two differ in their last bit.
      if ((role | 1) !== space) {
        index = start;
        break;
      }
      starts[count] = start;
      ends[count] = index;
      kinds[count] = kindsByCode[first];
      highs[count] = high;
      lows[count] = low;
      count = (count + 1) | 0;
      index = (index + (role & 1)) | 0;
    }
    this.count = count;
    return index;
  }

  /** Takes any one token, or a space, and returns where it ends. */
  private scanToken(start: number): number {
    const { units } = this;
    const role = roleOf(units[start]);
    if (role === Role.space) return start + 1;
    let kind = KINDS[units[start]];
    let end = start + 1;
    if (role === Role.irregular) {
      this.regular = false;
      const character = String.fromCodePoint(this.text.codePointAt(start) as number);
      kind = kindOf(character);
      end = start + character.length;
    } else if (role > 0 || role === Role.irregularLetter) {
      for (end = start; ; end++) {
        const next = roleOf(units[end]);
        if (next === Role.irregularLetter) this.regular = false;
        else if (next === Role.joiner ? roleOf(units[end + 1]) <= 0 : next < 0) break;
      }
    }
    let high = HIGH_SEED;
    let low = LOW_SEED;
    for (let index = start; index < end; index++) {
      high = stepHigh(high, foldCode(units[index]));
      low = stepLow(low, foldCode(units[index]));
    }
    const at = this.count++;
    this.starts[at] = start;
    this.ends[at] = end;
    this.kinds[at] = kind;
    this.high[at] = high;
    this.low[at] = low;
    return end;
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
