import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { loadModel, predict } from '../../packages/presets/dist/index.js';
import { listPackages } from '../workspace.js';
import { createProject, examplesIn } from './project.js';

const executablePath = process.env.PATH.split(delimiter)
  .map((folder) => join(folder, 'chromium'))
  .find(existsSync);

const TEXT = 'It rained for the whole of the week although they bought some bread at the market.';

function bundle(folder, contents) {
  const options = { bundle: true, format: 'esm', platform: 'browser', logLevel: 'silent' };
  return build({ ...options, stdin: { contents, resolveDir: folder }, outfile: join(folder, 'bundle.js') });
}

/** Shows the folder's page, with no server, and gives what it writes to its <output>. */
async function outputOfPage(folder) {
  expect(executablePath, 'chromium on the PATH').toBeDefined();
  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.route('**', (route) =>
    route.fulfill({ path: join(folder, new URL(route.request().url()).pathname) }),
  );
  const failure = new Promise((_, reject) => page.on('pageerror', reject));
  await page.goto('http://localhost/index.html');
  return Promise.race([failure, page.locator('output:not(:empty)').textContent()]);
}

test.skipIf(!executablePath && !process.env.CI)(
  "the library's browser example predicts in Chromium as Node does",
  async () => {
    const project = createProject();
    const examples = examplesIn('docs/library.md');
    project.run(examples.find(({ code }) => code.includes("saveModel('words.model'")));
    await bundle(project.folder, examples.find(({ inBrowser }) => inBrowser).code);
    project.write(
      'index.html',
      `<!doctype html><meta charset="utf-8"><textarea>${TEXT}</textarea><output></output>
       <script type="module" src="bundle.js"></script>`,
    );

    const inBrowser = JSON.parse(await outputOfPage(project.folder));
    const [inNode] = await predict(await loadModel(join(project.folder, 'words.model')), [TEXT]);
    expect(inBrowser.label).toBe('male');
    expect(inBrowser.probabilities.male).toBeCloseTo(inNode.probabilities.male, 12);
  },
);

test('every package that is promised for browsers bundles, with its dependencies', async () => {
  const imports = listPackages()
    .filter(({ path }) => /\/(core|evaluation|features-|learner-|lang-(?!ru))/.test(path))
    .map(({ manifest }, index) => `export * as p${index} from '${manifest.name}';`);
  const { warnings } = await bundle(createProject().folder, imports.join('\n'));
  expect(warnings).toEqual([]);
});
