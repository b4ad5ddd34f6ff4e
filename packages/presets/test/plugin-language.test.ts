import { defineLanguage } from '@stylome/features-style';
import { evaluate } from '@stylome/presets';
import { expect, test } from 'vitest';
import { inventRows } from './helpers.js';

/** A language that the detector does not know. */
function pluginWith(words) {
  const { language, stylometric } = defineLanguage({
    code: 'vec',
    name: 'Venetian',
    functionWords: { words },
  });
  return { plugins: [{ name: 'vec', contract: 1, languages: [language], packs: [stylometric] }] };
}

test("a plugin's function words show its language, where the detector would name a neighbour", async () => {
  const languageOf = async (code) =>
    (await evaluate(inventRows(code), pluginWith('il la al di un per'))).pipeline.language;
  expect([await languageOf('it'), await languageOf('en')]).toEqual(['vec', 'en']);
});

test('if the neighbour has a plugin too, the user is asked', async () => {
  await expect(evaluate(inventRows('en'), pluginWith('the to'))).rejects.toThrow(
    'could be in Venetian (vec) or English (en). Say which with --language.',
  );
});
