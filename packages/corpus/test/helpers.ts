import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { addDrops, fieldOf, Registry } from '@stylome/core';
import { zipSync } from 'fflate';
import { pack } from 'tar-stream';
import { onTestFinished } from 'vitest';
import plugin, { readCorpus } from '../src/index.js';

export const registry = new Registry([plugin]);

export const fixture = (path) => fileURLToPath(new URL(`../../../test-corpora/${path}`, import.meta.url));

/** Writes the files into a new folder, which goes when the test ends. */
export function folder(files) {
  const root = mkdtempSync(join(tmpdir(), 'stylome-test-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, content] of Object.entries<string | Uint8Array>(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

export const file = (name, content) => join(folder({ [name]: content }), name);

export function filesOf(root) {
  const paths = readdirSync(root, { recursive: true, encoding: 'utf8' }).sort();
  const files = paths.filter((path) => statSync(join(root, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(root, path))]));
}

export const zip = (files) =>
  zipSync(
    Object.fromEntries(Object.entries<string>(files).map(([path, content]) => [path, Buffer.from(content)])),
  );

export async function tarGz(files) {
  const archive = pack();
  for (const [name, content] of Object.entries<string>(files)) archive.entry({ name }, content);
  archive.finalize();
  return gzipSync(await buffer(archive));
}

export async function read(paths, request = {}, hooks = {}) {
  const documents: import('@stylome/core').Document[] = [];
  const dropped = {};
  for await (const batch of readCorpus({ paths: [paths].flat(), ...request }, registry, hooks)) {
    documents.push(...batch.documents);
    addDrops(dropped, batch.dropped);
  }
  return { documents, dropped };
}

export async function* pipe(...pieces) {
  yield* pieces;
}

/** The named fields of each document. */
export async function rows(paths, names, request = {}, hooks = {}) {
  const { documents } = await read(paths, request, hooks);
  return documents.map((one) => names.map((name) => (name === 'text' ? one.text : fieldOf(one, name))));
}

export const texts = async (paths, request = {}, hooks = {}) =>
  (await rows(paths, ['text'], request, hooks)).flat();

export const jsonl = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');
