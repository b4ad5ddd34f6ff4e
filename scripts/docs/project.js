import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { inventRows, toCsv } from '../invented-corpus.js';
import { listPackages, ROOT } from '../workspace.js';

/** A page's JavaScript and TypeScript blocks. One that opens with "js browser" is for a web page. */
export function examplesIn(page) {
  const blocks = readFileSync(join(ROOT, page), 'utf8').matchAll(/^ *```(js|ts)( browser)?\n(.*?)^ *```$/gms);
  return Array.from(blocks, ([, extension, browser, code], index) => ({
    file: `example-${index + 1}.${extension}`,
    inBrowser: Boolean(browser),
    code,
  }));
}

/** A reader's project, for the length of one test: every package, and a corpus. */
export function createProject() {
  const folder = mkdtempSync(join(tmpdir(), 'stylome-docs-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const write = (file, text) => writeFileSync(join(folder, file), text);
  const link = (name, target) => {
    const path = join(folder, 'node_modules', name);
    mkdirSync(dirname(path), { recursive: true });
    symlinkSync(target, path, 'junction');
  };
  for (const { manifest, folder: target } of listPackages()) link(manifest.name, target);
  link('@types', join(ROOT, 'node_modules/@types'));
  write('package.json', '{ "type": "module" }');
  write('letters.csv', toCsv(inventRows('en')));
  write('letters.json', JSON.stringify(inventRows('en')));

  const node = (...words) =>
    execFileSync(process.execPath, words, { cwd: folder, encoding: 'utf8', stdio: 'pipe' });
  return {
    folder,
    write,
    /** Gives what the example prints. TypeScript must pass the strict checks first. */
    run({ file, code }) {
      write(file, code);
      if (file.endsWith('.ts')) compile(node, file);
      return node(file.replace(/\.ts$/, '.js'));
    },
  };
}

function compile(node, file) {
  const flags = '--strict --skipLibCheck --module nodenext --target es2025 --types node'.split(' ');
  try {
    node(join(ROOT, 'node_modules/typescript/bin/tsc'), ...flags, file);
  } catch (error) {
    throw new Error(error.stdout, { cause: error });
  }
}
