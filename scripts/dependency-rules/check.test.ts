import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const plugin = { peerDependencies: { '@stylome/core': '*' } };
const needs = (...names) => ({
  dependencies: Object.fromEntries(names.map((name) => [`@stylome/${name}`, '*'])),
});

const SOUND = {
  'packages/core': {},
  'packages/features-style': plugin,
  'packages/lang-xx': { ...plugin, ...needs('features-style'), code: "import '@stylome/features-style';" },
  'packages/learner-x': { ...plugin, code: "import '@stylome/core/transforms'; // import 'node:fs'" },
  'packages/node': { ...needs('core'), code: "import 'node:fs'; import './other.js';" },
  'packages/presets': needs('lang-xx', 'learner-x', 'node'),
  'apps/cli': needs('presets'),
};

function check(changed, change) {
  const root = mkdtempSync(join(tmpdir(), 'stylome-rules-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, sound] of Object.entries(SOUND)) {
    const { code = '', ...manifest } = path === changed ? { ...sound, ...change } : sound;
    const name = `@stylome/${path.split('/')[1]}`;
    mkdirSync(join(root, path, 'src'), { recursive: true });
    writeFileSync(join(root, path, 'package.json'), JSON.stringify({ name, ...manifest }));
    writeFileSync(join(root, path, 'src/index.ts'), code);
    writeFileSync(join(root, path, 'src/index.test.ts'), "import 'vitest';");
  }
  return spawnSync(process.execPath, [join(import.meta.dirname, 'check.js'), root], { encoding: 'utf8' });
}

test('a workspace that keeps to the rules passes', () => {
  expect(check()).toMatchObject({ status: 0, stderr: '' });
});

test.each([
  ['packages/core', needs('node'), 'core depends on no other package'],
  ['packages/learner-x', needs('features-style'), 'nothing above core'],
  ['packages/learner-x', needs('core'), 'as a peer dependency'],
  ['packages/learner-x', { peerDependencies: {} }, 'as a peer dependency'],
  ['packages/node', needs('cli'), 'nothing depends on an app'],
  ['apps/cli', needs('learner-x'), 'only presets names concrete plugins'],
  ['packages/core', { code: "export { readFile } from 'fs';" }, 'must run in a browser'],
  ['packages/lang-xx', { code: "await import('node:os');" }, 'must run in a browser'],
  ['packages/learner-x', { code: "export * from '../../node/src/index.js';" }, 'outside the package'],
  ['packages/learner-x', { code: "type T = import('@stylome/node').T;" }, 'not among its dependencies'],
  ['packages/node', { code: "require('az');", devDependencies: { az: '*' } }, 'not among its dependencies'],
])('%s with %j fails: %s', (path, change, reason) => {
  const { status, stderr } = check(path, change);
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`^${path}/.*${reason}`));
});
