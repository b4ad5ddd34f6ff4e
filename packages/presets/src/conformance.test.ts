import { readFileSync } from 'node:fs';
import { checkPlugin } from '@stylome/conformance';
import { createRegistry } from '@stylome/node';
import { expect, test } from 'vitest';
// The built package, since it finds its plugins with import.meta.resolve.
import { builtInSources } from '../dist/index.js';

function fixtures(...paths) {
  const textOf = (path) => readFileSync(new URL(`../../../test-corpora/${path}`, import.meta.url), 'utf8');
  return Object.fromEntries(paths.map((path) => [path, textOf(path)]));
}

const files = {
  json: fixtures('tables/notes.json'),
  jsonl: fixtures('tables/notes.jsonl'),
  csv: fixtures('tables/notes.csv', 'tables/notes.tsv'),
  conllu: fixtures('conllu/notes.conllu'),
  tei: fixtures('tei/story.xml'),
  'blog-xml': fixtures('blogs/1001.female.24.Student.Leo.xml'),
  pan: fixtures('pan/en/a1.xml', 'pan/en/b2.xml', 'pan/en/truth.txt'),
  mail: fixtures('mail/list.mbox', 'mail/letter.eml'),
  text: fixtures('texts/female/writer-a/n1.txt', 'texts/male/writer-b/n2.txt'),
};

const sources = builtInSources();

test.each(sources)('$name passes the conformance checks', async ({ url }) => {
  const { default: plugin } = await import(url);
  const results = await checkPlugin(plugin, { plugins: createRegistry(sources), samples: { files } });
  expect(results.length).toBeGreaterThan(0);
  // Samples are text, so a workbook can have none.
  const excused = ({ id, status }) => status === 'passed' || (status === 'skipped' && id === 'xlsx');
  expect(results.filter((result) => !excused(result))).toEqual([]);
});
