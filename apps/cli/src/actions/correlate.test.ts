import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'stylome-correlate-'));
afterAll(() => rmSync(folder, { recursive: true }));

// Invented: the second group exclaims, and each of the 12 authors has two texts.
const documents = Array.from({ length: 24 }, (_, index) => ({
  author: `writer ${index % 12}`,
  group: index % 2 ? '=loud' : '+calm',
  text: `The train ${'really '.repeat(index % 5)}left at ${index} and we stayed home${index % 2 ? '!' : '.'}`,
}));
writeFileSync(join(folder, 'texts.jsonl'), documents.map((document) => JSON.stringify(document)).join('\n'));

function correlate(...flags) {
  const program = join(import.meta.dirname, '../../bin/stylome.js');
  const common = ['texts.jsonl', '--label', 'group', '--language', 'en'];
  return spawnSync(process.execPath, [program, 'correlate', ...common, ...flags], {
    cwd: folder,
    encoding: 'utf8',
  });
}

it('gives the whole table as JSON and as CSV, in which labels stay text', () => {
  const {
    units,
    documents: count,
    correlations,
  } = JSON.parse(correlate('--json', '--out', 'table.csv').stdout);
  expect([units, count]).toEqual([12, 24]);
  const exclamations = correlations.find(({ feature }) => /exclam/.test(feature));
  expect(exclamations.r * (exclamations.class === '=loud' ? 1 : -1)).toBeGreaterThan(0.9);
  expect(exclamations.pHolm).toBeLessThan(0.05);
  const lines = readFileSync(join(folder, 'table.csv'), 'utf8').trim().split('\n');
  expect(lines).toHaveLength(correlations.length + 1);
  expect(lines[1]).toContain(`,'${correlations[0].class},${correlations[0].r},`);
});

it('shows the strongest features', () => {
  const { stdout } = correlate('--features', 'style', '--top', '3');
  expect(stdout.match(/^style:/gm)).toHaveLength(3);
});

it('refuses to write CSV under another ending', () => {
  const { status, stderr } = correlate('--out', 'table.xlsx');
  expect(status).not.toBe(0);
  expect(stderr).toContain('.csv');
});
