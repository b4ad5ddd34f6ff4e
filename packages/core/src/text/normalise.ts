import { foldText } from './characters.js';
import { applyEdits, type Edit } from './rewrite.js';

// A line end; a character with its marks (30 at most, as in Unicode's stream-safe form); or a lone
// invisible character, ligature or full-width letter.
const CANDIDATE =
  /\r\n?|[^\r]?[\p{M}\u1160-\u11ff]{1,30}|\p{Default_Ignorable_Code_Point}|(?=[\p{L}\p{Nd}])[^\0-\x7f\u0400-\u045f\u4e00-\u9fff]/gu;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const STRESS = /(?<=\p{sc=Cyrillic}\p{M}?)[\u0300\u0301]+/gu;

function plainForm(cluster: string): string {
  if (cluster[0] === '\r') return '\n';
  const visible = cluster.replace(INVISIBLE, '');
  return visible.normalize(/^[\p{L}\p{Nd}]/u.test(visible) ? 'NFKC' : 'NFC').replace(STRESS, '');
}

/** The edits that give composed letters and LF line ends, with no invisible characters or stress marks. */
export function normalisingEdits(text: string): Edit[] {
  const edits: Edit[] = [];
  for (const { 0: cluster, index: start } of text.matchAll(CANDIDATE)) {
    const replacement = plainForm(cluster);
    if (replacement !== cluster) edits.push({ start, end: start + cluster.length, replacement });
  }
  return edits;
}

/** A word as `Tokens.form` gives it. Put word lists through this before matching tokens to them. */
export function foldWord(word: string): string {
  return foldText(applyEdits(word, normalisingEdits(word)));
}
