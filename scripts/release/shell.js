import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter } from 'node:path';
import { text } from 'node:stream/consumers';

/** As in a user's terminal: without what npm and pnpm add for a script, which leads back to the checkout. */
export const USER_ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_|pnpm_|NODE_PATH$|NODE_ENV$|INIT_CWD$)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
};

/** Gives a function that runs a program in a folder and resolves to its output, or rejects with all it said. */
export function shellIn(cwd, env = {}) {
  return async (program, ...words) => {
    const child = spawn(program, words, {
      cwd,
      env: { ...USER_ENV, ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    if (status !== 0)
      throw new Error(`${program} ${words.join(' ')} exited with ${status}:\n${stdout}${stderr}`);
    return stdout;
  };
}
