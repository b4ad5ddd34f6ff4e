import { defineLanguage } from '@stylome/features-style';
import { functionWords } from './function-words.js';
import { abbreviations, emotionWords, farewells, greetings } from './word-lists.js';

const { language, stylometric } = defineLanguage({
  code: '__ID__',
  name: '__LANGUAGE__',
  functionWords,
  abbreviations,
  emotionWords,
  greetings,
  farewells,
});

export default {
  name: '__PACKAGE__',
  contract: 1,
  languages: [language],
  packs: [stylometric],
};
