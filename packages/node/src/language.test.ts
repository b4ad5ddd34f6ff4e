import { expect, test } from 'vitest';
import { detectLanguage } from './index.js';

const SENTENCE = 'Вчера я пришла домой очень поздно.';

test('one short sentence has a language, unless the expected one is as likely', async () => {
  expect(await detectLanguage(SENTENCE)).toBe('ru');
  expect(await detectLanguage(SENTENCE, 'en')).toBe('ru');
  expect(await detectLanguage(SENTENCE, 'uk')).toBeUndefined();
});

test.each(['', '12 34', 'zxq vbnk qqrt plmk wwxz', 'lorem ipsum dolor sit amet'])(
  '"%s" has none',
  async (text) => {
    expect(await detectLanguage(text)).toBeUndefined();
  },
);
