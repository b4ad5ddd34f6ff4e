import { type AnnotatedWord, type Document, foldWord, seededRandom } from '@stylome/core';

// Every text here is invented.
export const PLAIN_TEXTS: readonly string[] = [
  "Dear Sam,\n\nI don't think the café was open, but of course she's happy! Why not pay $12.50 (or more)?\n\nBest,\nAlex",
  'well... the dog saw the other dog, and THEN it ran off!! dont ask me why lol',
  'Вчера я пришла домой, и мы очень радовались новой книге.\nОн сказал: «Я устал», но всё читал её.',
  'Estoy cansada, pero la casa de mi hermano es muy bonita.\n—Soy alto —dijo él.',
  '我喜欢这本书。你呢？',
  'Η γάτα κοιμάται. القطة نائمة، أليس كذلك؟',
];

export const ODD_TEXTS: readonly string[] = [
  '',
  ' \n\t\u00a0\n',
  'a',
  '?!',
  '12345',
  'the the the',
  'constructor __proto__ toString hasOwnProperty',
  '😀 👩‍👩‍👧 𝒜𝒷 \ud83d',
  '\ufeff\u0301\u200b\0 e\u0301 жену́\r\n\r',
  '"«(— \'',
  '<script>alert(1)</script> =1+1',
];

function noise(alphabet: string, size: number, variant: number): string {
  const random = seededRandom(variant);
  return Array.from({ length: size }, () => alphabet[Math.floor(random() * alphabet.length)]).join('');
}

/** Awkward long input by name. `prose` is what the plugin is meant for. */
export function longTexts(prose: string): Record<string, (size: number, variant: number) => string> {
  const repeated = (unit: string) => (size: number, variant: number) => ''.padEnd(size + variant, unit);
  return {
    prose: repeated(`${prose}\n`),
    'one endless sentence': repeated(`${prose.replace(/[^\p{L}\p{M}]+/gu, ' ')} `),
    'one Latin letter': repeated('a'),
    'one Cyrillic letter': repeated('я'),
    'one hyphenated word': repeated('да-no-'),
    digits: (size, variant) => noise('0123456789', size, variant),
    base64: (size, variant) =>
      noise('ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/', size, variant),
    'full stops': repeated('.'),
    'open quotes and brackets': repeated('«a (b “c <d '),
    'white space': (size, variant) => `a${repeated(' \n')(size, variant)}b`,
    'a deep reply chain': repeated('> '),
  };
}

const TAGS = ['PRON', 'VERB', 'DET', 'NOUN', 'ADV'];
const RELATIONS = ['root', 'nsubj', 'det', 'obj', 'advmod'];

/** A document with made-up annotations, as if it came from CoNLL-U. */
export function parsedDocument(text: string): Document {
  const sentences: AnnotatedWord[][] = [];
  let count = 0;
  for (const { 0: written, index: start } of text.matchAll(/\S+/g)) {
    const place = count++ % TAGS.length;
    if (place === 0) sentences.push([]);
    const form = foldWord(written);
    const syntax = { upos: TAGS[place], head: Math.min(place, 1), relation: RELATIONS[place] };
    sentences
      .at(-1)
      ?.push({ start, end: start + written.length, form, lemma: form, morphology: {}, ...syntax });
  }
  return { id: 'sample', text, sentences };
}

export function plainDocument(text: string): Document {
  return { id: 'sample', text };
}
