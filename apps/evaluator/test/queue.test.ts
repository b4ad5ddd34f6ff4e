import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { evaluator, inventRows, STEPPED_EXPERIMENT, STEPPED_PLUGIN, toJsonLines } from './helpers.js';

const installed = spawnSync('redis-server', ['--version']).status === 0;
const letters = toJsonLines(inventRows('en', { noisy: true }));
const files = {
  'letters.jsonl': letters,
  'copy/letters.jsonl': letters,
  'altered/letters.jsonl': letters.replace('river', 'rover'),
  'stepped.mjs': STEPPED_PLUGIN,
  'stylome.config.json': '{ "plugins": ["./stepped.mjs"] }',
  'none.json': '{ "plugins": [] }',
  'e.yaml': STEPPED_EXPERIMENT,
};
const eventually = (check) => vi.waitFor(check, { timeout: 100_000 });

/** A server of the test's own, on a free port, which keeps nothing on disk. */
async function startRedis(folder) {
  if (!installed) throw new Error('CI needs redis-server on PATH to test the queue.');
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  const server = spawn('redis-server', [
    '--port',
    port,
    '--bind',
    '127.0.0.1',
    '--save',
    '',
    '--dir',
    folder,
  ]);
  onTestFinished(() => void server.kill('SIGKILL'));
  let log = '';
  server.stdout.on('data', (text) => (log += text));
  await eventually(() => expect(log).toContain('Ready to accept connections'));
  return { server, url: `redis://127.0.0.1:${port}` };
}

describe.skipIf(!installed && process.env.CI !== 'true')('on Redis', () => {
  test('two workers give the local results, though one is killed with cells in hand', async () => {
    const { path, start, run, read } = evaluator(files);
    const { url } = await startRedis(path());
    const doomed = start(`worker --queue ${url} --corpora copy --workers 2 --lease 2`, {
      env: { HANG: '1,2,3,4' },
    });
    const queued = start(`run e.yaml --out queued --queue ${url}`);
    await eventually(() => expect(doomed.printed.stdout).toContain('started sweep'));
    const survivor = start(`worker --queue ${url} --corpora copy --workers 1`);
    await eventually(() => expect(survivor.printed.stdout).toContain('finished'));
    expect(queued.child.exitCode).toBeNull();
    doomed.child.kill('SIGKILL');
    const [{ status }] = await Promise.all([queued.ended, run('run e.yaml --out local --workers 1')]);
    expect(status).toBe(0);
    expect(survivor.printed.stdout.match(/finished sweep/g)).toHaveLength(4);
    expect(read('queued/results.json')).toBe(read('local/results.json'));
  });

  test.each([
    ['--corpora altered', /copy of "letters" differs/],
    ['--config none.json', /worker lacks stepped/],
  ])('a worker with %s refuses the work', async (flags, message) => {
    const { path, start, run } = evaluator(files);
    const { url } = await startRedis(path());
    start(`worker --queue ${url} --workers 1 ${flags}`);
    expect(await run(`run e.yaml --out out --queue ${url}`)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
  });

  test('a run that is waiting for a lost server can be interrupted', async () => {
    const { path, start } = evaluator(files);
    const { server, url } = await startRedis(path());
    const { child, printed, ended } = start(`run e.yaml --out out --queue ${url}`);
    await eventually(() => expect(printed.stderr).toContain('No worker is connected'));
    server.kill('SIGKILL');
    await eventually(() => expect(printed.stderr).toContain('is gone'));
    child.kill('SIGINT');
    expect(await ended).toMatchObject({ status: 130, stderr: expect.stringContaining('Interrupted') });
  });

  test('a server that has stopped is reported at once, without its password', async () => {
    const { path, run } = evaluator(files);
    const { server, url } = await startRedis(path());
    server.kill('SIGKILL');
    await once(server, 'exit');
    const { status, stderr } = await run(`run e.yaml --out out --queue ${url.replace('//', '//:invented@')}`);
    expect(status).toBe(1);
    expect(stderr).toMatch(/Redis at 127.0.0.1:\d+ cannot be used: .*ECONNREFUSED/);
    expect(stderr).not.toContain('invented');
  });
});
