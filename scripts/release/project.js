import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import { shellIn } from './shell.js';

export const release = inject('release');

/** A user's new project, outside the checkout, with these packages from the local registry. */
export async function projectWith(packages, env = release.env) {
  const folder = mkdtempSync(join(release.scratch, 'project-'));
  const run = shellIn(folder, env);
  const project = {
    folder,
    run,
    read: (file) => readFileSync(join(folder, file), 'utf8'),
    write: (file, text) => writeFileSync(join(folder, file), text),
    install: (...names) => run('npm', 'install', ...names),
    /** Runs the project's own copy of a command, never one that is on the PATH. */
    command: (line) => run(...`node_modules/.bin/${line}`.split(' ')),
    installed: async () => JSON.parse(await run('npm', 'query', '*')).map(({ name }) => name),
  };
  project.write('package.json', '{ "private": true, "type": "module" }');
  await project.install(...packages);
  return project;
}
