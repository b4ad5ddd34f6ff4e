import type { Language, Plugin } from '@stylome/core';
import { abbreviations } from './abbreviations.js';
import { emotionWords } from './emotion-words.js';
import { emotive } from './emotive.js';
import { functionWords } from './function-words.js';
import { genderMask } from './gender/mask.js';
import { genderMarks } from './gender/pack.js';
import { morphology } from './morphology.js';
import { syntax } from './syntax.js';

const packs = [morphology, emotive, syntax, genderMarks];

const russian: Language = {
  id: 'ru',
  description: 'Russian',
  functionWords,
  abbreviations,
  emotionWords,
  packs: packs.map(({ id }) => id),
  masks: [genderMask],
  loadAnnotator: async () => (await import('./annotator.js')).createAnnotator(),
};

const plugin: Plugin = {
  name: '@stylome/lang-ru',
  contract: 1,
  languages: [russian],
  packs,
  samples: {
    texts: ['Вчера я ездила в город и очень устала. Буду рада, если ты, закончив работу, приедешь!'],
  },
};

export default plugin;
