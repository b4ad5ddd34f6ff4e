// npm runs this when it installs from a git URL. It can install only the repository's root, so the root
// ships `standalone/`: the apps and all that they need, installed from their packed files.
import { execSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pnpm } from './pnpm.js';
import { ROOT } from './workspace.js';

// pnpm runs this too, after each install in the workspace.
if (process.env.npm_config_user_agent?.startsWith('pnpm')) process.exit(0);

// npm would link the commands to its temporary clone, report success, and then delete the clone.
const { npm_config_global: isGlobal, npm_config_install_links: copies } = process.env;
if (isGlobal === 'true' && copies !== 'true' && basename(ROOT).startsWith('git-clone')) {
  console.error('To install Stylome globally from git, add --install-links to the command.');
  process.exit(1);
}

await import('./setup.js');

const folder = join(ROOT, 'standalone');
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
pnpm(`--filter-prod "{./apps/*}..." pack --pack-destination "${folder}"`);
const tarballs = readdirSync(folder).map((file) => `./${file}`);
writeFileSync(join(folder, 'package.json'), '{}');
execSync(`npm install --global=false --prefix . --no-save --loglevel warn ${tarballs.join(' ')}`, {
  cwd: folder,
  stdio: 'inherit',
});
