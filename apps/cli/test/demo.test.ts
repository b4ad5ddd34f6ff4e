import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { project } from './run.js';

test('the demo reports the figures that it prints, and overwrites nothing', async () => {
  const { path, run } = project({ 'stylome-demo.html': 'My own file' });
  const { status, stdout } = await run('demo');
  expect(status).toBe(0);
  expect(stdout).toContain('open stylome-demo-2.html');
  expect(readFileSync(path('stylome-demo.html'), 'utf8')).toBe('My own file');
  const [, printed] = /^5 folds, unseen authors +(.+)$/m.exec(stdout);
  expect(readFileSync(path('stylome-demo-2.html'), 'utf8')).toContain(`scores ${printed}`);
});
