import { expect, test } from 'vitest';
import { scratchFolder } from '../../../scripts/scratch-folder.js';
// The built package, so that plugins are imported by Node and not by the test runner.
import { configuredPlugins, locatePlugin } from '../dist/index.js';

const plugin = (name, contract = 1) =>
  `{ name: '${name}', contract: ${contract}, presets: [{ id: '${name}', description: '', pipeline() {} }] }`;

test('a plugin is found as a package, a folder or a file', async () => {
  const path = scratchFolder({
    'node_modules/installed/package.json': '{ "name": "installed", "exports": { "import": "./main.mjs" } }',
    'node_modules/installed/main.mjs': `export default ${plugin('installed')}`,
    'own/package.json': '{ "name": "own", "exports": "./lib/main.mjs" }',
    'own/lib/main.mjs': `export default ${plugin('own')}`,
    'old/index.js': `module.exports = ${plugin('old')}`,
    'a file #1.mjs': `export default ${plugin('file')}`,
    'stylome.config.json': '\ufeff{ "plugins": ["installed", "./own", "old", "a file #1.mjs"] }',
  });
  const sources = await configuredPlugins(path('stylome.config.json'));
  expect(sources).toMatchObject(
    ['installed', 'own', 'old', 'file'].map((name) => ({ name, provides: { presets: [name] } })),
  );
});

test.each([
  [`export const plugin = ${plugin('named')}`, /\.\/p\.mjs.*default export/],
  [`export default ${plugin('newer', 2)}`, /\.\/p\.mjs.*contract 2/],
  ["throw new Error('no licence')", './p.mjs failed to load: no licence'],
  ["import 'not-installed'", /\.\/p\.mjs failed to load: .*not-installed/],
])('a plugin is refused by name: %s', async (code, message) => {
  await expect(locatePlugin('./p.mjs', scratchFolder({ 'p.mjs': code })())).rejects.toThrow(message);
});

test.each([
  ['{ "plugins": ["stylome-absent"] }', /stylome-absent was not found.*npm install stylome-absent/],
  ['{ "plugins": "one" }', 'config.json must look like'],
  ['null', 'config.json must look like'],
  ['plugins: [one]', 'config.json cannot be read as JSON'],
])('the config file %s is refused', async (text, message) => {
  const path = scratchFolder({ 'config.json': text });
  await expect((async () => configuredPlugins(path('config.json')))()).rejects.toThrow(message);
});
