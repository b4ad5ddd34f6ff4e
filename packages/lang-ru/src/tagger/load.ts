import { WEIGHT_COUNT } from './chooser.js';
import { loadDictionary } from './dictionary.js';
import { EXTRA_TAGS, WEIGHTS } from '../learned/weights.js';
import { createTagger, type Tagger } from './tagger.js';
import { createAnalyser } from './word-types.js';

/** From pairs of bytes: how many slots to go on by, and the weight there. */
function unpackWeights(): Int8Array {
  const bytes = atob(WEIGHTS);
  const weights = new Int8Array(WEIGHT_COUNT);
  for (let at = 0, slot = 0; at < bytes.length; at += 2) {
    slot += bytes.charCodeAt(at);
    weights[slot] = bytes.charCodeAt(at + 1);
  }
  return weights;
}

export function loadTagger(): Tagger {
  const entries = EXTRA_TAGS.split(' ').map((entry) => entry.split(':'));
  const extraTags = new Map(entries.map(([word, ...tags]) => [word, tags]));
  return createTagger(createAnalyser(loadDictionary(), extraTags), unpackWeights());
}
