import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { project } from './run.js';

const LETTER = 'My husband and I took the kids shopping, and I love my cute new shoes so much!';

test('the starter model predicts with no training, and states its terms and its figures', async () => {
  const { run } = project({ 'letter.txt': LETTER });
  const prediction = JSON.parse((await run('predict letter.txt --model en-blogs --json')).stdout);
  expect(prediction.label).toBe('female');

  const card = JSON.parse((await run('predict --model en-blogs --card --json')).stdout);
  expect(card.notice).toContain('non-commercial research');
  expect(card.pipeline.vocabulary.minAuthors).toBe(10);
  expect(card.results).toHaveLength(3);
  const file = new URL('../../../packages/model-en-blogs/en-blogs.model', import.meta.url);
  expect(statSync(file).size).toBeLessThan(3_000_000);
});
