// Usage: node bench/english-tags.js CORPORA
// The English annotator on the raw text of the English Web Treebank's development set.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { tokenise } from '../packages/core/dist/index.js';
import english from '../packages/lang-en/dist/index.js';

const folder = process.argv[2];
if (!folder) throw new Error('Give the folder that holds gold/en_ewt-ud-dev.conllu.gz.');
const treebank = gunzipSync(readFileSync(join(folder, 'gold/en_ewt-ud-dev.conllu.gz'))).toString();

/** A document's running text, with each gold word's offsets in it. */
function goldDocument(block) {
  let text = '';
  const words = [];
  const sentenceEnds = [];
  for (const sentence of block.split('\n\n')) {
    const written = /^# text = (.*)$/m.exec(sentence)?.[1];
    if (!written) continue;
    if (text) text += /^# newpar/m.test(sentence) ? '\n\n' : ' ';
    let end = text.length;
    text += tokenise(written).text;
    for (const [, form, lemma, upos] of sentence.matchAll(/^\d+\t(.*?)\t(.*?)\t(.*?)\t/gm)) {
      const start = text.indexOf(form, end);
      if (start >= 0) end = start + form.length;
      words.push({ start, end, lemma, upos });
    }
    sentenceEnds.push(text.length);
  }
  return { text, words, sentenceEnds };
}

const annotate = await english.languages[0].loadAnnotator();
const total = { words: 0, cut: 0, tags: 0, lemmas: 0, goldEnds: 0, foundEnds: 0, rightEnds: 0 };
for (const { text, words, sentenceEnds } of treebank.split(/^(?=# newdoc)/m).map(goldDocument)) {
  const sentences = annotate({ document: { id: '', text }, text, tokens: tokenise(text) });
  const found = new Map(sentences.flat().map((word) => [`${word.start}-${word.end}`, word]));
  for (const { start, end, lemma, upos } of words) {
    const word = found.get(`${start}-${end}`);
    total.words++;
    if (word) total.cut++;
    if (word?.upos === upos) total.tags++;
    if (word?.lemma.toLowerCase() === lemma.toLowerCase()) total.lemmas++;
  }
  total.goldEnds += sentenceEnds.length;
  total.foundEnds += sentences.length;
  total.rightEnds += sentences.filter((sentence) => sentenceEnds.includes(sentence.at(-1).end)).length;
}
console.log('| Measure | Share | Of |\n|---|---|---|');
for (const [name, right, all] of [
  ['Gold words cut the same', total.cut, total.words],
  ['Cut the same, with the right tag', total.tags, total.words],
  ['Cut the same, with the right lemma (any letter case)', total.lemmas, total.words],
  ['Sentence ends: precision', total.rightEnds, total.foundEnds],
  ['Sentence ends: recall', total.rightEnds, total.goldEnds],
]) {
  console.log(`| ${name} | ${(right / all).toFixed(3)} | ${all} |`);
}
