// npm runs this when it installs from a git URL. It can install only the repository's root, so the root
// ships `standalone/`: the apps and all that they need, installed from their packed files.
import { execSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pnpm } from './pnpm.js';
import { ROOT } from './workspace.js';

// pnpm runs this too, after each install in the workspace.
if (process.env.npm_config_user_agent?.startsWith('pnpm')) process.exit(0);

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
