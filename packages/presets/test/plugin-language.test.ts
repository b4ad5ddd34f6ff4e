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

test('where a plugin fits the texts and the detector names a neighbour, the user is asked', async () => {
  await expect(evaluate(inventRows('it'), pluginWith('il la al di un per'))).rejects.toThrow(
    'could be in Venetian (vec) or Italian (it). Say which with --language.',
  );
});

test('a plugin that shares a few common words with the texts is passed over', async () => {
  const { pipeline } = await evaluate(inventRows('en'), pluginWith('the to xe anca parché'));
  expect(pipeline.language).toBe('en');
});

test('a plugin that fits is used where the detector names nothing', async () => {
  const rows = inventRows('en').map((row, at) => ({ ...row, text: `zxq vbnk qqrt plmk wwxz ${at}` }));
  expect((await evaluate(rows, pluginWith('zxq vbnk'))).pipeline.language).toBe('vec');
});
