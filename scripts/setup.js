// Installs and builds the workspace with only Node and npm at hand. It prints nothing on standard output,
// which belongs to the command that follows.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));

if (!existsSync(new URL('node_modules', root)))
  process.stderr.write('Installing and building Stylome, once...\n');
for (const task of ['install --frozen-lockfile', 'run build']) {
  const { status, stdout, stderr } = spawnSync(`npx --yes ${packageManager} ${task}`, {
    cwd: root,
    shell: true,
    encoding: 'utf8',
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1' },
  });
  if (status !== 0) {
    process.stderr.write(`"pnpm ${task}" failed:\n${stdout}${stderr}`);
    process.exit(1);
  }
}
