import { readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { InputError, messageOf, type SourceFile } from '@stylome/core';
import { LIMITS, tooDeep, tooLarge } from '../limits.js';
import { type Chunks, counted, diskChunks, only, peek } from './chunks.js';
import { decode } from './decode.js';
import { comparePaths, ExpansionGuard, gunzip, tarEntries, zipEntries } from './unpack.js';

export interface FoundFile extends SourceFile {
  readonly size: number;
}

export interface SourceSettings {
  readonly encoding?: string;
  readonly stdin?: AsyncIterable<Uint8Array | string>;
  /** A file to pass over in folders: the table of labels. */
  readonly except?: string;
  readonly onRead?: (bytes: number) => void;
}

interface Place {
  readonly path: string;
  readonly location: string;
  readonly size: number;
}

const ARCHIVE = /\.(zip|tar|tar\.gz|tgz)$/i;
/** What systems, editors and publishers leave beside a corpus. Maildir's own folders start with a dot too. */
const CLUTTER =
  /(^|\/)((__MACOSX|\.git|\.svn|\.ipynb_checkpoints)(\/|$)|(~\$|\._|\.~lock)[^/]*$|[^/]*(~|\.(bak|swp))$|(\.DS_Store|Thumbs\.db|desktop\.ini|\.git\w+|(readme|licen[cs]e)(\.\w+)?)$)/i;

function unreadable(path: string, error: unknown): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (!syscall) return error;
  if (code === 'ENOENT') return new InputError(`There is no file or folder ${path}. Check the path.`);
  return new InputError(`${path} cannot be read (${messageOf(error)}).`);
}

export function statsOf(path: string): Stats {
  try {
    return statSync(path);
  } catch (error) {
    throw unreadable(path, error);
  }
}

/** Whether a path holds many files. */
export function isCollection(path: string): boolean {
  return path !== '-' && (statsOf(path).isDirectory() || ARCHIVE.test(path));
}

async function unzipped(source: Chunks, location: string, guard: ExpansionGuard): ReturnType<typeof peek> {
  const peeked = await peek(source);
  if (peeked.head[0] !== 0x1f || peeked.head[1] !== 0x8b) return peeked;
  return peek(guard.watch(gunzip(peeked.chunks, location)));
}

/** Yields the one file, and closes it when the next is asked for. */
async function* opened(
  place: Place,
  source: Chunks,
  guard: ExpansionGuard,
  { encoding }: SourceSettings,
): AsyncIterable<FoundFile> {
  const { location } = place;
  const { head, chunks, close } = await unzipped(source, location, guard);
  const wide =
    /^(\xff\xfe|\xfe\xff)/.test(head.toString('latin1', 0, 2)) || /^(utf-?16|ucs-?2)/i.test(encoding ?? '');
  const strings = (): AsyncIterable<string> => decode(chunks, location, encoding);
  let opening = wide ? '' : head.toString().replace(/^\ufeff/, '');
  if (wide) for await (const piece of decode(only(head), location, encoding ?? 'utf-16')) opening += piece;
  try {
    yield {
      ...place,
      path: place.path.replace(/\.gz$/i, ''),
      opening,
      bytes: () => chunks,
      utf8: () => (wide || encoding ? toBytes(strings()) : chunks),
      strings,
      async text() {
        let text = '';
        for await (const piece of strings()) {
          text += piece;
          if (text.length > LIMITS.document)
            throw tooLarge(location, LIMITS.document, 'Split it into several files.');
        }
        return text;
      },
    };
  } finally {
    await close();
  }
}

/** Copies, since the caller may reuse a buffer. */
async function* toBytes(pieces: AsyncIterable<Uint8Array | string>): Chunks {
  for await (const piece of pieces) yield Buffer.from(piece);
}

async function* onDisk(
  location: string,
  path: string,
  settings: SourceSettings,
  ancestors: readonly string[],
): AsyncIterable<FoundFile> {
  try {
    const stats = statSync(location);
    if (stats.isDirectory()) {
      const real = realpathSync(location);
      if (ancestors.includes(real)) return;
      if (ancestors.length > LIMITS.nesting) throw tooDeep(ancestors[0]);
      for (const name of readdirSync(location).sort(comparePaths)) {
        if (CLUTTER.test(name) || join(real, name) === settings.except) continue;
        yield* onDisk(join(location, name), `${path}/${name}`, settings, [...ancestors, real]);
      }
      return;
    }
    if (ancestors.length > 0 && !stats.isFile()) return;
    const guard = new ExpansionGuard(location);
    const read = (bytes: number): void => {
      guard.read(bytes);
      settings.onRead?.(bytes);
    };
    const source = counted(diskChunks(location, stats), read);
    if (!ARCHIVE.test(location)) {
      yield* opened({ path, location, size: stats.size }, source, guard, settings);
      return;
    }
    const isZip = /\.zip$/i.test(location);
    const entries = isZip
      ? zipEntries(location, location, read)
      : tarEntries((await unzipped(source, location, guard)).chunks, location);
    for await (const { path: name, size, chunks } of entries) {
      const inner = name.replace(/^\.?\//, '');
      if (CLUTTER.test(inner)) continue;
      const place = {
        path: ancestors.length > 0 ? `${path}/${inner}` : inner,
        location: `${location}/${inner}`,
        size,
      };
      yield* opened(place, isZip ? guard.watch(chunks) : chunks, guard, settings);
    }
  } catch (error) {
    throw unreadable(location, error);
  }
}

/** The files at a path: itself, a folder's or an archive's. Each is open until the next is asked for. */
export function filesAt(path: string, settings: SourceSettings): AsyncIterable<FoundFile> {
  if (path !== '-') return onDisk(path, basename(resolve(path)), settings, []);
  const place = { path: 'stdin', location: 'stdin', size: 0 };
  const guard = new ExpansionGuard(place.location);
  const source = counted(toBytes(settings.stdin ?? process.stdin), (bytes) => {
    guard.read(bytes);
    settings.onRead?.(bytes);
  });
  return opened(place, source, guard, settings);
}

/** A whole file as text, decoded as a corpus's files are. */
export async function readTextFile(path: string): Promise<string> {
  for await (const file of filesAt(path, { onRead: () => undefined })) return file.text();
  throw new InputError(`${path} holds no file to read.`);
}
