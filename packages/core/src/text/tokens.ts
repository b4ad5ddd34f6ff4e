import { withCapacity } from '../arrays.js';
import { foldCode, foldText, KINDS, kindOf, lookUp, ROLES, Role } from './characters.js';
import { HIGH_SEED, LOW_SEED, stepHigh, stepLow } from './hash.js';
import { normalisingEdits } from './normalise.js';
import { applyEdits, type Edit } from './rewrite.js';

/** Raised whenever the same text would give other tokens or hashes. */
export const TOKENISER_VERSION = 1;

const NO_EDITS: readonly Edit[] = [];

function roleAt(text: string, index: number): number {
  const code = text.charCodeAt(index);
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
    const length = text.length;
    if (length > this.starts.length) this.reserve(length);
    const { starts, ends, kinds, high: highs, low: lows } = this;
    let regular = true;
    let count = 0;
    let index = 0;
    while (index < length) {
      const first = text.charCodeAt(index);
      let role = ROLES[first] || lookUp(first);
      if (role === Role.space) {
        index++;
        continue;
      }
      starts[count] = index;
      kinds[count] = KINDS[first];
      let high = HIGH_SEED;
      let low = LOW_SEED;
      if (role > 0 || role === Role.irregularLetter) {
        for (;;) {
          if (role <= 0) {
            if (role === Role.space) break;
            role = roleAt(text, index);
            if (role === Role.irregularLetter) regular = false;
            else if (role === Role.joiner ? index + 1 === length || roleAt(text, index + 1) <= 0 : role < 0)
              break;
            role = foldCode(text.charCodeAt(index));
          }
          high = stepHigh(high, role);
          low = stepLow(low, role);
          if (++index === length) break;
          role = ROLES[text.charCodeAt(index)];
        }
      } else {
        let end = index + 1;
        if (role === Role.irregular) {
          regular = false;
          const character = String.fromCodePoint(text.codePointAt(index) as number);
          kinds[count] = kindOf(character);
          end = index + character.length;
        }
        for (; index < end; index++) {
          const code = foldCode(text.charCodeAt(index));
          high = stepHigh(high, code);
          low = stepLow(low, code);
        }
      }
      ends[count] = index;
      highs[count] = high;
      lows[count++] = low;
      if (role === Role.space) index++;
    }
    this.text = text;
    this.count = count;
    return regular;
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
