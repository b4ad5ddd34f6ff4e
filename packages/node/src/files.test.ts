import { spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../scripts/scratch-folder.js';
import { assertWritable, loadModel, writeAtomically } from './index.js';

test('a failure in the middle leaves the old file and nothing else', async () => {
  const path = scratchFolder({ out: 'old' });
  function* failing() {
    yield 'new';
    throw new Error('bad line');
  }
  await expect(writeAtomically(path('out'), failing())).rejects.toThrow('bad line');
  expect([readdirSync(path()), readFileSync(path('out'), 'utf8')]).toEqual([['out'], 'old']);
});

test('a link stays a link, and a private file stays private', async () => {
  const path = scratchFolder({ real: 'old' });
  chmodSync(path('real'), 0o600);
  symlinkSync(path('real'), path('link'));
  await writeAtomically(path('link'), 'new');
  expect(lstatSync(path('link')).isSymbolicLink()).toBe(true);
  expect([readFileSync(path('real'), 'utf8'), statSync(path('real')).mode & 0o777]).toEqual(['new', 0o600]);
});

test("only this file's drafts, by processes that have ended, are removed", async () => {
  const { pid: ended } = spawnSync(process.execPath, ['--version']);
  const kept = [`other.${ended}.partial`, `out.${process.ppid}.partial`, 'out.partial'];
  const path = scratchFolder(Object.fromEntries([...kept, `out.${ended}.partial`].map((name) => [name, ''])));
  await writeAtomically(path('out'), 'new');
  expect(readdirSync(path()).sort()).toEqual([...kept, 'out'].sort());
});

test('an output that cannot or must not be written is refused in advance', async () => {
  const path = scratchFolder({ 'in.csv': '' });
  symlinkSync(path('in.csv'), path('alias'));
  await expect(assertWritable(path('alias'), [path('in.csv')])).rejects.toThrow('is also an input');
  await expect(assertWritable(path('missing/out'))).rejects.toThrow('there is no such file or folder');
  await expect(assertWritable(path('in.csv/out'))).rejects.toThrow('there is no such folder');
  await expect(assertWritable(path())).rejects.toThrow('it is a folder');
  await expect(assertWritable('-')).rejects.toThrow('Name a file');
  await expect(loadModel(path('none'))).rejects.toThrow(`Cannot read ${path('none')}`);
});
