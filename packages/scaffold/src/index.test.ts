import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Registry } from '@stylome/core';
import { afterAll, expect, test } from 'vitest';
import { SCAFFOLD_KINDS, scaffold } from './index.js';

const parent = mkdtempSync(join(tmpdir(), 'stylome-scaffold-'));
afterAll(() => rmSync(parent, { recursive: true }));

const node = (cwd, ...args) => execFileSync(process.execPath, args, { cwd, encoding: 'utf8' });

test.each(SCAFFOLD_KINDS)('a new %s passes its own tests, with nothing installed', async (kind) => {
  const { folder } = await scaffold({ name: `my-${kind}`, kind, parent });
  expect(node(folder, '--test', '--test-reporter=tap')).toMatch(/# pass [23]\n# fail 0/);
  expect(readFileSync(join(folder, 'README.md'), 'utf8')).not.toContain('__');
});

test('words typed into a new language become its features', async () => {
  const { folder, edit } = await scaffold({ name: 'stylome-lang-it', parent });
  const path = join(folder, edit[0]);
  writeFileSync(path, readFileSync(path, 'utf8').replace('articles: ``', 'articles: `il, lo`'));
  const script = `const [pack] = (await import('./src/index.js')).default.packs;
    console.log(pack.id, pack.load(pack.options.parse({})).features.at(-1).name)`;
  expect(node(folder, '--input-type=module', '-e', script).trim()).toBe('it/stylometric word:lo');
});

test.each([
  [{ name: 'lang-de' }, { kind: 'language', id: 'de', languageName: 'German' }],
  [{ name: 'hebrew' }, { kind: 'language', id: 'he' }],
  [
    { name: 'ours', language: 'Finnish' },
    { kind: 'language', id: 'fi' },
  ],
  [
    { name: 'elvish', kind: 'language' },
    { id: 'qaa', languageName: 'elvish' },
  ],
  [{ name: '@lab/stylome-endings' }, { kind: 'pack', id: 'endings', packageName: '@lab/stylome-endings' }],
  [{ name: 'deep/down/rhymes' }, { packageName: 'rhymes', folder: join(parent, 'deep/down/rhymes') }],
])('reads the request %j', async (request, expected) => {
  expect(await scaffold({ ...request, parent })).toMatchObject(expected);
});

test('refuses a bad name, an unknown language, a taken id and an existing folder, and writes nothing', async () => {
  const here = join(parent, 'refusals');
  mkdirSync(join(here, 'mine'), { recursive: true });
  const registry = new Registry();
  registry.addLazy({ name: 'first', provides: { packs: ['style'] }, load: async () => ({}) });
  await expect(scaffold({ name: "It's", parent: here })).rejects.toThrow(/cannot be a package's name/);
  await expect(scaffold({ name: 'x', language: 'Elvish', parent: here })).rejects.toThrow(/ISO 639/);
  await expect(scaffold({ name: 'style', registry, parent: here })).rejects.toThrow(/first already has/);
  await expect(scaffold({ name: 'mine', parent: here })).rejects.toThrow(/already exists/);
  expect(readdirSync(here, { recursive: true })).toEqual(['mine']);
});
