import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { loadModel } from '@stylome/node';
import { describe, expect, test, vi } from 'vitest';
import { inventRows, jsonLines, project, toJsonLines, WORDS } from './run.js';

const small = inventRows('en');
// About 11 MB: many batches, and enough to start the workers.
const LARGE = toJsonLines(inventRows('en', { writers: 2000, sentences: 12, noisy: true }));
const FAULTY = '--features word-counts,faulty --learner modified-balanced-winnow --language en';
const PATIENCE = { timeout: 60_000, interval: 20 };

const faultyProject = (files = {}) =>
  project({
    'large.jsonl': LARGE,
    'faulty.mjs': readFileSync(new URL('faulty-plugin.js', import.meta.url)),
    'stylome.config.json': '{ "plugins": ["./faulty.mjs"] }',
    ...files,
  });
const fault = (FAULT, AT) => ({ env: { FAULT, AT } });
const drafts = (path) => readdirSync(path()).filter((name) => name.endsWith('.partial'));
const learned = async (file) => (await loadModel(file)).card.documents;
const oneMessage = (pattern) => ({
  status: 1,
  stderr: expect.stringMatching(new RegExp(`^stylome: .*${pattern}.*\n$`)),
});

test('a checkpoint survives kills, a full disk and Ctrl-C, and ends with the bytes of an unbroken run', async () => {
  const { run, path } = faultyProject();
  const stream = (name, workers) =>
    `stream large.jsonl ${FAULTY} --json --checkpoint ${name} --workers ${workers}`;
  const whole = JSON.parse((await run(stream('whole', 2))).stdout);
  const resume = (settings) => run(stream('parts', 1), settings);

  for (const settings of [
    fault('kill', 'text-10'),
    fault('kill-before-rename', 'text-10'),
    fault('kill-before-rename', 'text-10'),
  ]) {
    expect((await resume(settings)).status).toBe('SIGKILL');
    expect(existsSync(path('parts'))).toBe(false);
  }
  expect(drafts(path)).toHaveLength(1);

  await resume(fault('kill-after-rename', 'text-10'));
  const first = await learned(path('parts'));
  expect(await resume({ prefix: ['sh', '-c', 'ulimit -f 8; exec "$@"', 'sh'] })).toMatchObject(
    oneMessage('Cannot write parts'),
  );
  expect([await learned(path('parts')), drafts(path)]).toEqual([first, []]);

  expect((await resume(fault('kill', 'text-6000'))).status).toBe('SIGKILL');
  const second = await learned(path('parts'));
  const stopped = await resume(fault('interrupt', 'text-7500'));
  const third = await learned(path('parts'));
  expect(stopped).toMatchObject({ status: 130, stderr: expect.stringContaining('go on from parts') });
  expect(JSON.parse(stopped.stdout)).toMatchObject({ interrupted: true, documents: third });
  expect([0 < first, first <= second, second <= third, third < 10_000]).toEqual([true, true, true, true]);

  expect(JSON.parse((await run(stream('parts', 2))).stdout)).toEqual({
    ...whole,
    documents: 10_000,
    skipped: third,
  });
  expect(readFileSync(path('parts')).equals(readFileSync(path('whole')))).toBe(true);
  expect(drafts(path)).toEqual([]);
});

test('a live pipe prints as it goes, is saved when idle, and is saved again at Ctrl-C', async () => {
  const { start, path } = project();
  const { child, printed, ended } = start(`stream - ${WORDS} --json --checkpoint live`);
  const unlabelled = { id: 'asked', text: small[0].text };
  child.stdin.write(toJsonLines([...small.slice(0, 60), unlabelled]));
  await vi.waitFor(async () => expect(await learned(path('live'))).toBe(60), PATIENCE);
  await vi.waitFor(() => expect(printed.stderr).toContain('60 learned'), PATIENCE);
  expect(jsonLines(printed.stdout)).toMatchObject([{ id: 'asked', label: 'female' }]);

  child.stdin.write(toJsonLines([...small.slice(60), { ...unlabelled, id: 'again' }]));
  await vi.waitFor(() => expect(printed.stdout).toContain('again'), PATIENCE);
  child.kill('SIGINT');
  expect((await ended).status).toBe(130);
  expect(await learned(path('live'))).toBe(100);
});

test('what was learned before a bad line is kept', async () => {
  const { run, path } = project({ 'bad.jsonl': `${LARGE}{"text": \n` });
  expect(await run(`stream bad.jsonl ${WORDS} --checkpoint saved`)).toMatchObject(
    oneMessage('bad.jsonl.*10001'),
  );
  expect(await learned(path('saved'))).toBeGreaterThan(9000);
});

describe('an output is replaced whole or not at all', () => {
  const features = 'features large.jsonl --features faulty,word-counts --out out.jsonl --workers 1';
  test.each([
    ['Ctrl-C', features, fault('interrupt', 'text-1000'), 130],
    ['a plugin that throws', features, fault('throw', 'text-1000'), 1],
    [
      'a full disk',
      `train large.jsonl ${FAULTY} --no-validate --out out.jsonl`,
      { prefix: ['sh', '-c', 'ulimit -f 1; exec "$@"', 'sh'] },
      1,
    ],
  ])('under %s', async (_, command, settings, status) => {
    const { run, path } = faultyProject({ 'out.jsonl': 'old' });
    expect((await run(command, settings)).status).toBe(status);
    expect([readFileSync(path('out.jsonl'), 'utf8'), drafts(path)]).toEqual(['old', []]);
  });
});

test('Ctrl-C stops a computation that never yields', async () => {
  const { status } = await faultyProject().run(
    `evaluate large.jsonl ${FAULTY} --workers 1`,
    fault('interrupt-while-busy', 'text-1'),
  );
  expect(status).toBe('SIGINT');
});

test.each([
  ['stream', 'exit', 'text-9000', 2, 'worker thread failed'],
  ['stream', 'throw', 'text-9000', 2, '"faulty" failed on document text-9000: invented fault'],
  ['evaluate', 'exit', 'import', 2, 'worker thread failed'],
  ['evaluate', 'throw', 'import', 2, 'stylome-faulty failed to load: invented fault'],
  ['stream', 'exit', 'text-900', 1, 'stopped before the work was done'],
])(
  '%s gives an error and no result if a plugin should %s at %s (workers: %i)',
  async (command, kind, at, workers, message) => {
    const result = await faultyProject().run(
      `${command} large.jsonl ${FAULTY} --workers ${workers}`,
      fault(kind, at),
    );
    expect(result).toMatchObject({ ...oneMessage(message), stdout: '' });
  },
);

test('results do not depend on the workers, which also start under a memory cap', async () => {
  const { run, path } = project({ 'large.jsonl': LARGE.slice(0, LARGE.indexOf('\n', 1.2e6)) });
  async function results(workers, prefix = []) {
    const outputs: string[] = [];
    for (const command of [
      'train large.jsonl --features word-ngrams --folds 3 --out model',
      'predict large.jsonl --model model',
      'stream large.jsonl',
      'features large.jsonl --features word-counts',
    ]) {
      const { status, stdout } = await run(`${command} --json --workers ${workers}`, { prefix });
      expect(status).toBe(0);
      outputs.push(stdout);
    }
    return [...outputs, readFileSync(path('model'), 'latin1')];
  }
  const capped = ['sh', '-c', 'exec "$0" --max-old-space-size=400 "$@"'];
  const [alone, together] = [await results(1), await results(3, capped)];
  expect(together.map((output, at) => output === alone[at])).toEqual([true, true, true, true, true]);
});

test('a closed pipe ends every command quietly', async () => {
  const { run, start } = project({ 'in.jsonl': toJsonLines(small) });
  await run(`train in.jsonl ${WORDS} --out model`);
  for (const command of [
    `train in.jsonl ${WORDS} --out other`,
    `evaluate in.jsonl ${WORDS}`,
    `stream in.jsonl ${WORDS} --each`,
    `stream - ${WORDS}`,
    'predict in.jsonl --model model',
    'features in.jsonl',
    'annotate in.jsonl',
    'demo',
    '--help',
  ]) {
    const { child, ended } = start(command);
    child.stdout.destroy();
    // It stays open, so only the closed output can end a live stream.
    child.stdin.write(toJsonLines(small));
    expect({ command, ...(await ended) }).toEqual({ command, status: 0, stdout: '', stderr: '' });
  }
});

test('a model that cannot be used is refused by name', async () => {
  const { run, path } = faultyProject({ 'in.jsonl': toJsonLines(small), 'none.json': '{ "plugins": [] }' });
  await run(`train in.jsonl ${FAULTY} --out good.model`);
  const good = readFileSync(path('good.model'));
  writeFileSync(path('cut.model'), good.subarray(0, -1));
  writeFileSync(path('newer.model'), good.with(8, 9));
  for (const [command, message] of [
    ['predict in.jsonl --model cut.model', 'cut.model is truncated'],
    ['stream in.jsonl --checkpoint newer.model', 'newer.model is in the newer model format 9'],
    ['predict in.jsonl --model good.model --config none.json', 'npm install stylome-faulty'],
  ])
    expect(await run(command)).toMatchObject({ ...oneMessage(message), stdout: '' });
});

test("a plugin that takes a built-in plugin's id is refused", async () => {
  const source =
    "export default { name: 'mine', contract: 1, presets: [{ id: 'default', description: '', pipeline() {} }] }";
  const result = await project({ 'mine.mjs': source }).run('evaluate in.jsonl --plugin ./mine.mjs');
  expect(result).toMatchObject(oneMessage('mine has the preset "default", and so has @stylome/presets'));
});
