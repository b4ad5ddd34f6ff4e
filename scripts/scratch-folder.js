import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Writes the files into a folder that lasts for one test. Gives a function from a name to its path there. */
export function scratchFolder(files = {}) {
  const root = mkdtempSync(join(tmpdir(), 'stylome-test-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const path = (name = '') => join(root, name);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }
  return path;
}
