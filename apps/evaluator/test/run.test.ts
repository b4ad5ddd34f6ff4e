import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parseExperiment } from '@stylome/evaluation/experiment';
import { expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { evaluator, inventRows, STEPPED_EXPERIMENT, STEPPED_PLUGIN, toCsv, toJsonLines } from './helpers.js';

const letters = toJsonLines(inventRows('en', { noisy: true }));
const files = { 'letters.jsonl': letters, 'stepped.mjs': STEPPED_PLUGIN, 'e.yaml': STEPPED_EXPERIMENT };
const RUN = 'run e.yaml --plugin ./stepped.mjs --out';

test('a killed run resumes, with the results of an unbroken one on one thread', async () => {
  const { path, start, run, read } = evaluator(files);
  const first = start(`${RUN} resumed --workers 1`, { env: { HANG: '4' } });
  const cells = () => readdirSync(path('resumed/cells')).filter((name) => name.endsWith('.json'));
  await vi.waitFor(() => expect(cells()).toHaveLength(3), { timeout: 100_000 });
  first.child.kill('SIGKILL');
  await first.ended;
  const [second] = await Promise.all([run(`${RUN} resumed --workers 2`), run(`${RUN} whole --workers 1`)]);
  expect(second.stderr).toContain('from the cache: 3 of 6');
  expect(read('resumed/results.json')).toBe(read('whole/results.json'));
  expect(read('resumed/report.html')).toContain('<svg');
  expect(readdirSync(path('resumed/tables')).map((name) => name.split('.').pop())).toEqual(
    expect.arrayContaining(['csv', 'md']),
  );
});

test('a changed corpus or plugin, or a damaged cell, is never served from the cache', async () => {
  const { path, run } = evaluator({ ...files, 'out/tables/mine.csv': 'kept' });
  const cached = async () => /cache: (\d+) of/.exec((await run(`${RUN} out --workers 1`)).stderr)[1];
  await cached();
  writeFileSync(path(`out/cells/${readdirSync(path('out/cells'))[0]}`), '{"key');
  expect(await cached()).toBe('5');
  writeFileSync(path('letters.jsonl'), letters.replace('river', 'rover'));
  expect(await cached()).toBe('0');
  appendFileSync(path('stepped.mjs'), '// edited');
  writeFileSync(path('e.yaml'), STEPPED_EXPERIMENT.replace(/.*study: tuning.*\n/, ''));
  expect(await cached()).toBe('0');
  expect(readdirSync(path('out/tables')).filter((name) => /tuning|mine/.test(name))).toEqual(['mine.csv']);
});

test.each(['typed', 'another-name'])(
  'a TypeScript plugin in the package %s needs no build, and any edit empties the cache',
  async (name) => {
    const { path, run } = evaluator({
      'letters.jsonl': letters,
      'e.yaml': 'corpora: { a: { path: letters.jsonl } }\npipelines: { p: { features: [length] } }\n',
      'typed/package.json': `{ "name": "${name}", "type": "module", "main": "index.ts" }`,
      'typed/measure.ts': 'export const measure = (text: string): number => text.length;',
      'typed/index.ts': `import { measure } from './measure.ts';
      const load = () => ({ extract: ({ text }, sink) => sink.addNamed('n', measure(text)) });
      export default { name: 'typed', contract: 1, packs: [{ id: 'length', description: 'Length', version: 1, load }] };`,
    });
    const said = async () => (await run('run e.yaml --plugin ./typed --out out --workers 1')).stderr;
    await said();
    expect(await said()).toContain('cache: 1 of 1');
    appendFileSync(path('typed/measure.ts'), '// edited');
    expect(await said()).toContain('cache: 0 of 1');
  },
);

test('a folder of texts has one hash wherever it lies, and an option may come from a file', async () => {
  const rows = inventRows('en', { writers: 10 }).slice(0, 10);
  const copy = (folder) => [
    ...rows.map(({ id, text }) => [`${folder}/texts/${id}.txt`, text]),
    [`${folder}/labels.csv`, toCsv(rows.map(({ id, gender }) => ({ file: id, gender })))],
  ];
  const { run, read } = evaluator({
    ...Object.fromEntries([...copy('here'), ...copy('far/away')]),
    'words.tsv': 'because\tcause\nalthough\tcontrast\n',
    'e.yaml': `
      corpora: { texts: { path: texts, labels: labels.csv, language: en } }
      pipelines: { list: { features: [lexicon], learner: logistic, options: { lexicon: { list: '@words.tsv' } } } }`,
  });
  await run('run e.yaml --out out --corpora here');
  expect((await run('run e.yaml --out out --corpora far/away')).stderr).toContain('from the cache: 1 of 1');
  expect(JSON.parse(read('out/results.json')).studies[0].results[0].score.value).toBe(1);
});

test.each([
  ['path: letters', 'paht: letters', /line 3: corpora.letters.paht: .*Choose from: path, /],
  ['letters.jsonl', 'absent.jsonl', /line 3: .*There is no .*absent.jsonl.*--corpora/],
  ['[winnow]', '[winow]', /line 9: .*no pipeline "winow". Choose from: stepped, winnow/],
  ['learner: stepped', 'learner: steped', /line 5: .*no learner "steped"/],
  ['3, 4]', '3, four]', /line 8: .*stepped.step cannot be "four"/],
  ['[winnow]', '[stepped]', /line 5: .*needs the whole corpus at once/],
  ['study: results', 'study: result', /line 9: .*Choose from: results, matrix/],
  ['language: en', 'label: sex', /line 3: .*Name the label with "label"/],
  ['pipelines:', 'corpora:', /line 4: .*unique/],
])('%s as %s is refused with its line, before any cell runs', async (right, wrong, message) => {
  const { path, run } = evaluator({ ...files, 'e.yaml': STEPPED_EXPERIMENT.replace(right, wrong) });
  expect(await run(`${RUN} out`)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
  expect(existsSync(path('out/cells')) ? readdirSync(path('out/cells')) : []).toEqual([]);
});

test('the schema describes the keys, and the examples keep to it', async () => {
  const schema = JSON.parse((await evaluator({}).run('schema')).stdout);
  expect(schema).toMatchObject({
    required: ['corpora'],
    additionalProperties: false,
    properties: { label: { default: 'gender' } },
  });
  const folder = new URL('../../../examples/', import.meta.url);
  const examples = readdirSync(folder).filter((name) => name.endsWith('.yaml'));
  expect(examples).toContain('cross-corpus-en.yaml');
  for (const name of examples) parseExperiment(parse(readFileSync(new URL(name, folder), 'utf8')));
});
