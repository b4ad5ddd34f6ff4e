import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { InputError } from '@stylome/core';
import { readBytes, resolvePackage } from '@stylome/node';

const PUBLISHED = ['en-blogs'];

/** Where a published model is, if its package is installed. Nothing in the package is run. */
export async function publishedModelPath(name: string): Promise<string | undefined> {
  const url = await resolvePackage(`@stylome/model-${name}/model`, [process.cwd(), import.meta.url]);
  return url && fileURLToPath(url);
}

export function installHint(name: string): string {
  return `The model ${name} is a separate download, for non-commercial research only. Add it with: npm install @stylome/model-${name}`;
}

/** A file by its path, or else a published model by its name. */
export async function readModelFile(name: string): Promise<Uint8Array> {
  if (existsSync(name) || !PUBLISHED.includes(name)) return readBytes(name);
  const path = await publishedModelPath(name);
  if (!path) throw new InputError(installHint(name));
  return readBytes(path);
}
