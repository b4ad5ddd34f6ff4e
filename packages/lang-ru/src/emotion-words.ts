import type { WordClasses } from '@stylome/core';
import { neutral } from './emotions/neutral.js';
import { pleasant } from './emotions/pleasant.js';
import { unpleasant } from './emotions/unpleasant.js';
import { wordLists } from './word-lists.js';

/** Lemmas and, with `*`, their beginnings. Model-labelled. */
export const emotionWords: WordClasses = wordLists({ ...pleasant, ...neutral, ...unpleasant });
