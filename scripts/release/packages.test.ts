import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { projectWith, release } from './project.js';
import { shellIn } from './shell.js';

const inTools = shellIn(release.tools, release.env);

describe.concurrent.each(release.manifests)('$name', (manifest) => {
  test('is published whole, and passes publint and attw', async ({ expect }) => {
    const [{ filename, files, version }] = JSON.parse(await inTools('npm', 'pack', '--json', manifest.name));
    const paths = files.map(({ path }) => path);
    expect(version).not.toBe('0.0.0');
    expect(paths).toEqual(expect.arrayContaining(['README.md', 'LICENSE']));
    expect(paths.filter((path) => /^dist\/.*\.test\./.test(path))).toEqual([]);
    expect(manifest).toMatchObject({
      description: expect.any(String),
      license: expect.any(String),
      keywords: expect.arrayContaining(['stylome']),
      engines: { node: expect.any(String) },
      exports: expect.any(Object),
      publishConfig: { access: 'public' },
    });

    await inTools('node_modules/.bin/publint', 'run', '--strict', filename);
    const modules = Object.keys(manifest.exports).filter((entry) =>
      /\.js"/.test(JSON.stringify(manifest.exports[entry])),
    );
    for (const entry of modules) expect(manifest.exports[entry], entry).toHaveProperty('types');
    if (modules.length > 0)
      await inTools('node_modules/.bin/attw', filename, '--profile', 'esm-only', '--entrypoints', ...modules);
  });
});

test.each([
  ['@stylome/lang-en', 'wink-nlp', 'az'],
  ['@stylome/lang-ru', 'az', 'wink-nlp'],
])('%s brings %s and not %s, and works alone', async (name, own, other) => {
  const project = await projectWith([name]);
  const installed = await project.installed();
  expect(installed).toContain(own);
  expect(installed).not.toContain(other);
  const [, example] = /```js\n(.*?)```/s.exec(project.read(join('node_modules', name, 'README.md')));
  project.write('example.js', example);
  expect(await project.run('node', 'example.js')).toContain('value');
});
