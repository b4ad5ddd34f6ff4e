import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { tokenise } from '@stylome/core';

const normalised = (text) => tokenise(text).text;

/** The sentences of a CoNLL-U file: each one's normalised text, and its words with their offsets in it. */
export function readTreebank(path) {
  const bytes = readFileSync(path);
  const blocks = (path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString().trim().split('\n\n');
  return blocks.map((block) => {
    let text = '';
    const rows = block.split('\n').filter((line) => /^\d+\t/.test(line));
    const words = rows.map((row) => {
      const [, written, lemma, upos, , features, , , , misc] = row.split('\t');
      const form = normalised(written);
      const start = text.length;
      text += misc.includes('SpaceAfter=No') ? form : `${form} `;
      const morphology = Object.fromEntries(features.split('|').map((pair) => pair.split('=')));
      return { start, end: start + form.length, form, lemma, upos, morphology };
    });
    return { text, words };
  });
}
