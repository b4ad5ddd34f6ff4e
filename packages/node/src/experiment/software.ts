import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Provenance } from '@stylome/evaluation/experiment';
import type { PluginSource } from '../plugins.js';

export type Packages = Provenance['packages'];

const OWN = ['@stylome/core', '@stylome/evaluation', '@stylome/node'];

function* codeIn(folder: string): Iterable<string> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.name === 'node_modules' || entry.name.startsWith('.')) continue;
    if (entry.isDirectory()) yield* codeIn(join(folder, entry.name));
    else if (/(?<!\.d)\.[cm]?[jt]s$/.test(entry.name)) yield join(folder, entry.name);
  }
}

const RELATIVE_IMPORT = /\b(?:from|import|require)\s*\(?\s*['"](\.\.?\/[^'"]+\.\w+)['"]/g;

/** The file and all that it imports by relative paths. */
function importedBy(entry: string): Set<string> {
  const files = new Set([entry]);
  for (const file of files) {
    for (const [, path] of readFileSync(file, 'utf8').matchAll(RELATIVE_IMPORT)) {
      const imported = join(dirname(file), path);
      if (existsSync(imported)) files.add(imported);
    }
  }
  return files;
}

function manifestAbove(file: string): { name?: string; version?: string } {
  const path = join(dirname(file), 'package.json');
  if (existsSync(path)) return JSON.parse(new TextDecoder().decode(readFileSync(path))) as object;
  return dirname(file) === file ? {} : manifestAbove(dirname(file));
}

/** A version number does not change while someone edits their plugin, so the code itself is hashed. */
function describe({ name, url }: Pick<PluginSource, 'name' | 'url'>): Packages[number] {
  const entry = fileURLToPath(url);
  const manifest = manifestAbove(entry);
  // A plugin with no package of its name may lie in a folder of anything.
  const packaged = `${name}/`.startsWith(`${manifest.name}/`);
  const folder = dirname(entry);
  const files = [...(packaged ? codeIn(folder) : importedBy(entry))].map((file) =>
    relative(folder, file).replaceAll(sep, '/'),
  );
  const hash = createHash('sha256');
  for (const file of files.sort()) hash.update(`${file}\0`).update(readFileSync(join(folder, file)));
  return { name, version: (packaged && manifest.version) || 'none', hash: hash.digest('hex') };
}

/** The code that a result can depend on. */
export function packagesOf(sources: readonly PluginSource[]): Packages {
  const own = OWN.map((name) => ({ name, url: import.meta.resolve(name) }));
  return [...own, ...sources].map(describe).sort((a, b) => (a.name < b.name ? -1 : 1));
}
