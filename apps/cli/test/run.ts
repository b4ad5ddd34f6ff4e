import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratchFolder } from '../../../scripts/scratch-folder.js';

export { inventRows, toCsv, toJsonLines } from '../../../scripts/invented-corpus.js';

const BIN = join(import.meta.dirname, '../bin/stylome.js');

export const WORDS = '--features word-counts --learner modified-balanced-winnow';

export const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** A folder with these files, in which commands run. A command's words have spaces between them. */
export function project(files = {}, bin = BIN) {
  const path = scratchFolder(files);

  /** `prefix` is a command that runs the rest. */
  function start(command, { env = {}, prefix = [] } = {}) {
    const [program, ...words] = [...prefix, process.execPath, bin, ...command.split(' ')];
    const child = spawn(program, words, { cwd: path(), env: { ...process.env, STYLOME_DEBUG: '', ...env } });
    onTestFinished(() => void child.kill('SIGKILL'));
    const printed = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'])
      child[name].setEncoding('utf8').on('data', (text) => (printed[name] += text));
    // The command may end without reading all that it was sent.
    child.stdin.on('error', () => undefined);
    const ended = once(child, 'close').then(([code, signal]) => ({ status: code ?? signal, ...printed }));
    return { child, printed, ended };
  }

  function run(command, { input = '', ...settings } = {}) {
    const { child, ended } = start(command, settings);
    child.stdin.end(input);
    return ended;
  }

  return { path, start, run };
}
