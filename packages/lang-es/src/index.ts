import type { Plugin } from '@stylome/core';
import { defineLanguage } from '@stylome/features-style';
import { functionWords } from './function-words.js';
import { genderMarks, genderMask } from './gender-marks.js';
import { abbreviations, emotionWords, farewells, greetings, markers } from './word-lists.js';

const { language, stylometric } = defineLanguage({
  code: 'es',
  name: 'Spanish',
  functionWords,
  abbreviations,
  emotionWords,
  markers,
  greetings,
  farewells,
});

const plugin: Plugin = {
  name: '@stylome/lang-es',
  contract: 1,
  languages: [{ ...language, masks: [genderMask] }],
  packs: [stylometric, genderMarks],
  samples: { texts: ['Yo misma estoy muy cansada y aburrida.\n—Soy alto —dijo. «Estoy solo», leí.'] },
};

export default plugin;
