import { spawnSync } from 'node:child_process';
import { ROOT, readManifest } from './workspace.js';

/** Runs the workspace's own version of pnpm, which need not be installed. It is silent unless it fails. */
export function pnpm(task) {
  const { status, stdout, stderr } = spawnSync(`npx --yes ${readManifest(ROOT).packageManager} ${task}`, {
    cwd: ROOT,
    shell: true,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe'],
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1', npm_config_loglevel: 'warn' },
  });
  if (status !== 0) {
    process.stderr.write(`"pnpm ${task}" failed:\n${stdout}${stderr}`);
    process.exit(1);
  }
}
