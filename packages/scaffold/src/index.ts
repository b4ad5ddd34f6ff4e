import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, realpath, rm, symlink, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { InputError, messageOf } from '@stylome/core';
import { type Plan, planOf, type ScaffoldKind, type ScaffoldRequest } from './plan.js';

export { SCAFFOLD_KINDS, type ScaffoldKind, type ScaffoldRequest, UNNAMED_LANGUAGE } from './plan.js';

export interface Scaffolded extends Plan {
  /** The files to edit first, relative to the folder. */
  readonly edit: readonly string[];
  /** The arguments of a `stylome` command that uses the plugin, less `--plugin`. */
  readonly example: string;
}

interface Template {
  readonly summary: string;
  readonly edit: readonly string[];
  readonly example: string;
  readonly dependencies: readonly string[];
}

const TEMPLATE_FOLDER = join(import.meta.dirname, '../templates');
const TEMPLATES: Readonly<Record<ScaffoldKind, Template>> = {
  language: {
    summary: 'the language __LANGUAGE__',
    edit: ['src/function-words.js', 'src/word-lists.js'],
    example: 'evaluate CORPUS --language __ID__',
    dependencies: ['@stylome/features-style'],
  },
  pack: {
    summary: 'the feature pack __ID__',
    edit: ['src/index.js'],
    example: 'evaluate CORPUS --features __ID__',
    dependencies: ['zod'],
  },
  learner: {
    summary: 'the learner __ID__',
    edit: ['src/index.js'],
    example: 'evaluate CORPUS --learner __ID__',
    dependencies: [],
  },
  reader: {
    summary: 'the reader __ID__',
    edit: ['src/index.js'],
    example: 'corpus inspect FILE.__ID__',
    dependencies: [],
  },
};

/**
 * Links the packages to this installation's copies, so that the plugin runs before any `npm install`,
 * and gives their version ranges.
 */
async function link(folder: string, names: readonly string[]): Promise<Record<string, string>> {
  const ranges: Record<string, string> = {};
  for (const name of names) {
    const candidates = createRequire(import.meta.url)
      .resolve.paths(name)
      ?.map((modules) => join(modules, name));
    const target = await realpath(candidates?.find((candidate) => existsSync(candidate)) ?? name);
    const path = join(folder, 'node_modules', name);
    await mkdir(dirname(path), { recursive: true });
    await symlink(target, path, 'junction');
    ranges[name] = `^${JSON.parse(await readFile(join(target, 'package.json'), 'utf8')).version}`;
  }
  return ranges;
}

async function writePackage(
  { kind, folder, packageName }: Plan,
  fill: (text: string) => string,
): Promise<void> {
  await mkdir(join(folder, 'src'));
  for (const template of ['common', kind].map((name) => join(TEMPLATE_FOLDER, name))) {
    for (const file of await readdir(template, { recursive: true })) {
      if (file !== 'src')
        await writeFile(join(folder, file), fill(await readFile(join(template, file), 'utf8')));
    }
  }
  const manifest = {
    name: packageName,
    version: '0.1.0',
    description: fill('A plugin for Stylome: __SUMMARY__'),
    keywords: ['stylome-plugin'],
    type: 'module',
    engines: { node: '>=26' },
    main: './src/index.js',
    files: ['src', '!src/*.test.js'],
    scripts: { test: 'node --test' },
    dependencies: await link(folder, TEMPLATES[kind].dependencies),
    peerDependencies: await link(folder, ['@stylome/core']),
    devDependencies: await link(folder, ['@stylome/conformance']),
  };
  await writeFile(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  // A lock file made beside the links would hold this machine's paths.
  await writeFile(join(folder, '.gitignore'), 'node_modules/\npackage-lock.json\n');
}

/** Writes a working plugin package, with tests, into a new folder. */
export async function scaffold(request: ScaffoldRequest): Promise<Scaffolded> {
  const plan = planOf(request);
  const { summary, edit, example } = TEMPLATES[plan.kind];
  // The first three may hold the others.
  const values = {
    __SUMMARY__: summary,
    __TRY__: example,
    __EDIT__: edit.map((file) => `\`${file}\``).join(' and '),
    __PACKAGE__: plan.packageName,
    __ID__: plan.id,
    __LANGUAGE__: plan.languageName.replaceAll("'", '’'),
  };
  const fill = (text: string): string =>
    Object.entries(values).reduce((filled, [mark, value]) => filled.replaceAll(mark, value), text);

  if (existsSync(plan.folder)) {
    throw new InputError(`${plan.folder} already exists. Choose another name, or move it out of the way.`);
  }
  let isOurs = false;
  try {
    await mkdir(dirname(plan.folder), { recursive: true });
    await mkdir(plan.folder);
    isOurs = true;
    await writePackage(plan, fill);
  } catch (error) {
    if (isOurs) await rm(plan.folder, { recursive: true });
    throw new InputError(`${plan.folder} cannot be written: ${messageOf(error)}`);
  }
  return { ...plan, edit, example: fill(example) };
}
