import { createWriteStream, rmSync } from 'node:fs';
import {
  access,
  constants,
  mkdir,
  open,
  readdir,
  readFile,
  realpath,
  rename,
  rm,
  stat,
} from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { decodeModel, encodeModel, InputError, type Model } from '@stylome/core';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EEXIST: 'a file has that name',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be larger than the system allows',
};

function explained(error: unknown, action: string): unknown {
  const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''];
  return cause ? new InputError(`Cannot ${action}: ${cause}.`, { cause: error }) : error;
}

export async function readBytes(path: string): Promise<Uint8Array> {
  return readFile(path).catch((error: unknown) => {
    throw explained(error, `read ${path}`);
  });
}

export async function makeFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true }).catch((error: unknown) => {
    throw explained(error, `make the folder ${path}`);
  });
}

/** Fails now, and not after the work is done. An output may not replace one of the inputs. */
export async function assertWritable(path: string, inputs: readonly string[] = []): Promise<void> {
  if (path === '' || path === '-')
    throw new InputError(`"${path}" is not a name for the output. Name a file.`);
  const [target, ...sources] = await Promise.all(
    [path, ...inputs].map((name) => stat(name).catch(() => undefined)),
  );
  if (target?.isDirectory()) throw new InputError(`Cannot write ${path}: ${CAUSES.EISDIR}.`);
  // A file is replaced from beside it, so its folder must be writable too. A device is only written to.
  const needed = !target
    ? [`${dirname(path)}/`]
    : target.isFile()
      ? [path, dirname(await realpath(path))]
      : [path];
  await Promise.all(needed.map((name) => access(name, constants.W_OK))).catch((error: unknown) => {
    throw explained(error, `write ${path}`);
  });
  if (target?.isFile() && sources.some((source) => source?.ino === target.ino && source.dev === target.dev)) {
    throw new InputError(`${path} is also an input, and would be lost. Write to another file.`);
  }
}

function hasEnded(processId: number): boolean {
  try {
    return !process.kill(processId, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** A process that is killed outright leaves its draft behind. Failing to remove one must not fail the write. */
async function removeStaleDrafts(target: string): Promise<void> {
  const folder = dirname(target);
  const stale = (await readdir(folder).catch(() => [])).filter((name) => {
    const [, file, owner] = /^(.*)\.(\d+)\.partial$/s.exec(name) ?? [];
    return file === basename(target) && hasEnded(Number(owner));
  });
  await Promise.allSettled(stale.map((name) => rm(join(folder, name))));
}

/** The file is replaced whole or left as it was, whatever happens to the process or the disk. */
export async function writeAtomically(
  path: string,
  content: Uint8Array | string | Iterable<string> | AsyncIterable<Uint8Array | string>,
): Promise<void> {
  const chunks = typeof content === 'string' || ArrayBuffer.isView(content) ? [content] : content;
  const existing = await stat(path).catch(() => undefined);
  // A device or a pipe, such as /dev/stdout, must be written to and never replaced.
  if (existing && !existing.isFile() && !existing.isDirectory())
    return pipeline(chunks, createWriteStream(path));
  const target = existing ? await realpath(path) : path;
  await removeStaleDrafts(target);
  const draft = `${target}.${process.pid}.partial`;
  const discard = (): void => rmSync(draft, { force: true });
  process.once('exit', discard);
  try {
    const file = await open(draft, 'w', existing?.mode);
    await pipeline(chunks, file.createWriteStream({ flush: true }));
    await rename(draft, target);
  } catch (error) {
    discard();
    throw explained(error, `write ${path}`);
  } finally {
    process.off('exit', discard);
  }
}

export function saveModel(path: string, model: Model): Promise<void> {
  return writeAtomically(path, encodeModel(model));
}

export async function loadModel(path: string): Promise<Model> {
  return decodeModel(await readBytes(path), path);
}
