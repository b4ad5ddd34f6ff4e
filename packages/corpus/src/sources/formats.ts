import { InputError, type Reader, type Registry } from '@stylome/core';
import { countDrop, type Dropped } from '../batches.js';
import type { CorpusRequest } from '../request.js';
import { type FoundFile, filesAt, isCollection, type SourceSettings } from './files.js';

export interface AssignedFile {
  readonly file: FoundFile;
  readonly reader: Reader;
}

export const PACKAGE_NAME = '@stylome/corpus';
const SURVEYED_FILES = 200;
const FORMAT_ALIASES = new Map([
  ['tsv', 'csv'],
  ['txt', 'text'],
  ['ndjson', 'jsonl'],
  ['maildir', 'mail'],
  ['mbox', 'mail'],
  ['eml', 'mail'],
]);

/** Other packages' readers come first, or the plain text reader would take their files. */
async function candidates({ format }: CorpusRequest, registry: Registry): Promise<Reader[]> {
  const ids = registry.ids('readers');
  if (format)
    return [
      await registry.get('readers', ids.includes(format) ? format : (FORMAT_ALIASES.get(format) ?? format)),
    ];
  const rank = (id: string): number => Number(registry.packageOf('readers', id) === PACKAGE_NAME);
  return Promise.all(ids.sort((a, b) => rank(a) - rank(b)).map((id) => registry.get('readers', id)));
}

function readerFor(file: FoundFile, readers: readonly Reader[]): Reader | undefined {
  return readers.find((reader) => reader.accepts(file.path, file.opening));
}

/** The main format of a folder or archive. The root keeps one large table, or a few notes, from deciding alone. */
async function survey(
  path: string,
  readers: readonly Reader[],
  settings: SourceSettings,
): Promise<Reader | undefined> {
  const votes = new Map<Reader, number>();
  let seen = 0;
  for await (const file of filesAt(path, { ...settings, onRead: undefined })) {
    const reader = readerFor(file, readers);
    if (!reader) continue;
    votes.set(reader, (votes.get(reader) ?? 0) + Math.sqrt(file.size));
    if (++seen === SURVEYED_FILES) break;
  }
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0];
}

function unknownFormat(problem: string, registry: Registry): InputError {
  const formats = registry.ids('readers').join(', ');
  return new InputError(
    `${problem}. Save it as plain text or a table, or choose with --format from: ${formats}.`,
  );
}

/** Every file of the corpus with its reader. A folder or archive has one format; its other files are counted. */
export async function* assignFiles(
  request: CorpusRequest,
  registry: Registry,
  settings: SourceSettings,
  dropped: Dropped,
): AsyncIterable<AssignedFile> {
  const readers = await candidates(request, registry);
  const forced = request.format ? readers[0] : undefined;
  for (const path of request.paths) {
    const collection = isCollection(path);
    const main = collection ? await survey(path, readers, settings) : undefined;
    if (collection && !main && !forced)
      throw unknownFormat(`${path} holds no file in a known format`, registry);
    for await (const file of filesAt(path, settings)) {
      if (main && !main.accepts(file.path, file.opening)) {
        countDrop(dropped, `file not in the ${main.id} format`);
        continue;
      }
      const reader = main ?? forced ?? readerFor(file, readers);
      if (!reader) throw unknownFormat(`${file.location} is in no known format`, registry);
      yield { file, reader };
    }
  }
}
