import type { FeatureDefinition, FeaturePack, Mask } from '@stylome/core';
import { createAgreementFinder } from './agreement.js';
import { markSpeech } from './speech.js';

const FEATURES: readonly FeatureDefinition[] = [
  {
    name: 'feminine',
    definition: 'Number of feminine words that agree with the writer, as in "estoy cansada"',
  },
  {
    name: 'masculine',
    definition: 'Number of masculine words that agree with the writer, as in "estoy cansado"',
  },
  { name: 'feminine-share', definition: 'The feminine ones over both; 0.5 with none' },
];
const [FEMININE, MASCULINE, SHARE] = FEATURES.keys();

export const genderMarks: FeaturePack = {
  id: 'es/gender-marks',
  description: 'First-person gender agreement outside quotes and dialogue: telling, and easy to fake',
  language: 'es',
  version: 1,
  load() {
    const find = createAgreementFinder();
    return {
      features: FEATURES,
      extract({ tokens }, sink) {
        const found = find(tokens).filter(({ gender }) => gender);
        const speech = found.length > 0 ? markSpeech(tokens) : [];
        const own = found.filter(({ token }) => !speech[token]);
        for (const { token, gender } of own) {
          sink.addAt(gender === 'feminine' ? FEMININE : MASCULINE, 1);
          if (sink.tracing) sink.trace(tokens.starts[token], tokens.ends[token]);
        }
        const feminine = own.filter(({ gender }) => gender === 'feminine').length;
        sink.addAt(SHARE, own.length === 0 ? 0.5 : feminine / own.length);
      },
    };
  },
};

/** It rewrites speech too, so that a stray quotation mark lets nothing through. */
export const genderMask: Mask = {
  id: 'gender-marks',
  description: 'Gives one spelling to both genders of words that agree with "yo": cansada, cansado → cansadx',
  load() {
    const find = createAgreementFinder();
    return Promise.resolve(({ tokens }) =>
      find(tokens).map(({ token, neutral }) => ({
        start: tokens.starts[token],
        end: tokens.ends[token],
        replacement: /\p{Ll}/u.test(tokens.raw(token)) ? neutral : neutral.toUpperCase(),
      })),
    );
  },
};
