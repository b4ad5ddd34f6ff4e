import type { Language, Plugin } from '@stylome/core';
import { defineLanguage } from '@stylome/features-style';
import { functionWords } from './function-words.js';
import { abbreviations, farewells, greetings, markers } from './word-lists.js';

const { language, stylometric } = defineLanguage({
  code: 'en',
  name: 'English',
  functionWords,
  abbreviations,
  markers,
  greetings,
  farewells,
});

const english: Language = {
  ...language,
  loadAnnotator: async () => (await import('./annotator.js')).createAnnotator(language.abbreviations),
};

const plugin: Plugin = { name: '@stylome/lang-en', contract: 1, languages: [english], packs: [stylometric] };

export default plugin;
