import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve as resolvePath } from 'node:path';
import { pathToFileURL } from 'node:url';
import { assertPlugin, InputError, messageOf, type ProvidedIds, providedIds, Registry } from '@stylome/core';

/** Where a plugin is and what it has. It is plain data, so a worker builds the same registry from it. */
export interface PluginSource {
  readonly name: string;
  readonly url: string;
  readonly provides: ProvidedIds;
}

const CONFIG_FILE = 'stylome.config.json';

async function importPlugin(url: string, name: string): Promise<unknown> {
  try {
    return ((await import(url)) as { default?: unknown }).default;
  } catch (error) {
    throw new InputError(`The plugin ${name} failed to load: ${messageOf(error)}`, { cause: error });
  }
}

/** Each plugin is imported when one of its ids is first used. */
export function createRegistry(sources: readonly PluginSource[]): Registry {
  const registry = new Registry();
  for (const { name, url, provides } of sources) {
    let loading: Promise<unknown> | undefined;
    registry.addLazy({ name, provides, load: () => (loading ??= importPlugin(url, name)) });
  }
  return registry;
}

function readJson(path: string): Record<string, unknown> | null {
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(path))) as Record<string, unknown> | null;
  } catch (error) {
    throw new InputError(`${path} cannot be read as JSON: ${messageOf(error)}`);
  }
}

/** Finds an installed package as an `import` would, from each of these folders or module URLs in turn. */
export async function resolvePackage(
  specifier: string,
  places: readonly string[],
): Promise<string | undefined> {
  const { resolve } = await import('import-meta-resolve');
  for (const place of places) {
    const parent = place.startsWith('file:') ? place : pathToFileURL(join(place, 'package.json')).href;
    try {
      return resolve(specifier, parent);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ERR_MODULE_NOT_FOUND') continue;
      throw new InputError(`The package ${specifier} cannot be imported: ${messageOf(error)}`);
    }
  }
  return undefined;
}

async function entryOf(specifier: string, folder: string): Promise<string | undefined> {
  const path = resolvePath(folder, specifier);
  if (!specifier.startsWith('.') && !isAbsolute(specifier)) {
    const installed = await resolvePackage(specifier, [folder, import.meta.url]);
    if (installed) return installed;
  }
  if (!existsSync(path)) return undefined;
  if (statSync(path).isFile()) return pathToFileURL(path).href;
  const manifest = join(path, 'package.json');
  const { name, exports, main = 'index.js' } = (existsSync(manifest) && readJson(manifest)) || {};
  // A package with `exports` can import itself by name.
  return exports ? resolvePackage(String(name), [path]) : pathToFileURL(join(path, String(main))).href;
}

/** Loads a plugin that the user named, by package or by path. */
export async function locatePlugin(specifier: string, folder: string = process.cwd()): Promise<PluginSource> {
  const url = await entryOf(specifier, folder);
  if (!url) {
    throw new InputError(
      `The plugin ${specifier} was not found from ${folder}. Install it (npm install ${specifier}), or give its path.`,
    );
  }
  const plugin = await importPlugin(url, specifier);
  assertPlugin(plugin, specifier);
  return { name: plugin.name, url, provides: providedIds(plugin) };
}

/** The plugins listed in a config file, found from that file's folder. By default, the working folder's if it has one. */
export function configuredPlugins(path?: string): Promise<PluginSource[]> {
  if (path === undefined && !existsSync(CONFIG_FILE)) return Promise.resolve([]);
  const file = resolvePath(path ?? CONFIG_FILE);
  const plugins = readJson(file)?.plugins;
  if (!Array.isArray(plugins) || !plugins.every((entry) => typeof entry === 'string')) {
    throw new InputError(`${file} must look like { "plugins": ["a-package", "./a-folder"] }.`);
  }
  return Promise.all(plugins.map((specifier) => locatePlugin(specifier, dirname(file))));
}

/** A plugin named twice counts once, and the user's own copy of a built-in plugin replaces it. */
export function mergeSources(sources: readonly PluginSource[]): PluginSource[] {
  return [...new Map(sources.map((source) => [source.name, source])).values()];
}
