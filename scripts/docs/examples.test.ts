import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listPackages, ROOT } from '../workspace.js';
import { createProject, examplesIn } from './project.js';

const pages = ['.', 'docs', ...listPackages().map(({ path }) => path)]
  .flatMap((folder) => readdirSync(join(ROOT, folder)).map((file) => `${folder}/${file}`))
  .filter((page) => page.endsWith('.md') && examplesIn(page).length > 0);

// A page's examples run in order, in one folder.
test.each(pages)('the examples in %s run', (page) => {
  const project = createProject();
  for (const example of examplesIn(page).filter(({ inBrowser }) => !inBrowser)) {
    expect(() => project.run(example), example.code).not.toThrow();
  }
});

test("the library's first example prints a figure and a prediction", () => {
  const printed = createProject().run(examplesIn('docs/library.md')[0]);
  expect(printed).toMatch(/metric: 'balancedAccuracy'.*\nfemale \{/s);
});

test('an example with a wrong type fails', () => {
  const code = "import { train } from 'stylome'; void (() => train('letters.csv', { folds: 'five' }));";
  expect(() => createProject().run({ file: 'wrong.ts', code })).toThrow(/not assignable/);
});
