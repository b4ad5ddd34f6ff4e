// Releases the last commit, as the release workflow would, to a registry that lasts for one run of the tests.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { listPackages, ROOT, readManifest } from '../workspace.js';
import { startRegistry } from './registry.js';
import { shellIn } from './shell.js';

// Installed here and not in the workspace, which everyone who types `npm start` has to download.
const TOOLS = ['verdaccio@6.10', 'publint@0.3', '@arethetypeswrong/cli@0.18'];

export default async function publish({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), 'stylome-release-'));
  process.once('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));
  const [tools, clone] = ['tools', 'clone'].map((name) => join(scratch, name));
  mkdirSync(tools);
  await shellIn(tools)('npm', 'install', '--prefix', '.', ...TOOLS);
  await shellIn(scratch)('git', 'clone', ROOT, clone);

  const env = await startRegistry(tools);
  const pnpm = ['npx', '--yes', readManifest(clone).packageManager];
  await shellIn(clone)('node', 'scripts/setup.js');
  await shellIn(clone)(...pnpm, 'exec', 'changeset', 'version');
  await shellIn(clone)('node', 'scripts/setup.js');
  // pnpm has changed which settings it reads before, and a real registry must never get these packages.
  const target = (await shellIn(clone, env)(...pnpm, 'config', 'get', 'registry')).trim();
  if (target !== env.npm_config_registry) throw new Error(`pnpm would publish to ${target}.`);
  await shellIn(clone, env)(...pnpm, 'run', 'release', '--no-git-tag');

  provide('release', { scratch, tools, env, manifests: listPackages(clone).map(({ manifest }) => manifest) });
}
