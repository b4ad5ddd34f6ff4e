import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const bin = join(import.meta.dirname, '../bin/stylome.js');
const cwd = mkdtempSync(join(tmpdir(), 'stylome-plugins-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const plugins = (...args) =>
  spawnSync(process.execPath, [bin, 'plugins', ...args], { cwd, encoding: 'utf8' });

function edit(file, before, after) {
  writeFileSync(join(cwd, file), readFileSync(join(cwd, file), 'utf8').replace(before, after));
}

test('a new language passes the checks, and lists the words typed into it', () => {
  expect(plugins('new', 'stylome-lang-it').stdout).toContain('function-words.js');
  edit('stylome-lang-it/src/function-words.js', 'articles: ``', 'articles: `il, lo`');
  expect(plugins('check', './stylome-lang-it')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(' 0 failed'),
  });
  const [pack] = JSON.parse(
    plugins('list', 'it/stylometric', '--plugin', './stylome-lang-it', '--json').stdout,
  );
  expect(pack.features).toContainEqual({ name: 'word:lo', definition: '"lo" over words' });
  expect(pack.options).toContainEqual(expect.objectContaining({ name: 'structure', default: true }));
});

test('check names what a broken plugin fails, and an id that is taken', () => {
  plugins('new', 'endings');
  edit('endings/src/index.js', ', 1);', ', -1);');
  expect(plugins('check', './endings')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('FAILED endings, sign'),
  });
  edit('endings/src/index.js', "id: 'endings'", "id: 'style'");
  expect(plugins('check', './endings')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('another id'),
  });
});

test('list explains a pack that needs an option, and refuses an unknown id', () => {
  expect(plugins('list', 'lexicon').stdout).toContain('lexicon.list=@FILE');
  expect(plugins('list', 'nothing')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"nothing"'),
  });
});
