// Installs and builds the workspace with only Node and npm at hand, unless nothing has changed since the
// last time. It prints nothing on standard output, which belongs to the command that follows.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pnpm } from './pnpm.js';
import { listFiles, listPackages, ROOT } from './workspace.js';

const STAMP = join(ROOT, 'node_modules', '.stylome-built');

/** A digest of the times of everything that an install or a build reads or writes. */
function fingerprint() {
  const paths = [
    ...['package.json', 'pnpm-lock.yaml', 'tsconfig.base.json'].map((file) => join(ROOT, file)),
    ...listPackages().flatMap(({ folder }) => [
      ...['package.json', 'tsconfig.json', 'node_modules'].map((name) => join(folder, name)),
      ...['src', 'dist'].flatMap((part) =>
        listFiles(join(folder, part)).map((file) => join(folder, part, file)),
      ),
    ]),
  ];
  const times = paths.map((path) => [path, statSync(path, { throwIfNoEntry: false })?.mtimeMs]);
  return createHash('sha256').update(times.join()).digest('hex');
}

if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== fingerprint()) {
  process.stderr.write('Installing and building Stylome...\n');
  pnpm('install --frozen-lockfile');
  pnpm('run build');
  writeFileSync(STAMP, fingerprint());
}
