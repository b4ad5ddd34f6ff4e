import type { Batch, Document, DocumentBatch, Reader, SourceFile } from '@stylome/core';
import {
  type Check,
  type Checks,
  checkOptions,
  ensure,
  ensureSame,
  optionsOf,
  orRefusal,
  type Setting,
} from './check.js';
import { ensureLinear } from './growth.js';
import { longTexts, ODD_TEXTS } from './texts.js';

/** Text by path. */
type Files = Readonly<Record<string, string>>;

const WHOLE = 65_536;

async function* each<Item>(items: Iterable<Item>): AsyncIterable<Item> {
  yield* items;
}

function* cut<Whole extends string | Uint8Array>(whole: Whole, size: number): Iterable<Whole> {
  for (let at = 0; at < whole.length; at += size) yield whole.slice(at, at + size) as Whole;
}

function sourceFile(path: string, text: string, pieceSize: number): SourceFile {
  const bytes = (): AsyncIterable<Uint8Array> => each(cut(new TextEncoder().encode(text), pieceSize));
  const decoded = text.replace(/\r\n?/g, '\n');
  return {
    path,
    location: path,
    opening: text.slice(0, 4096),
    bytes,
    utf8: bytes,
    strings: () => each(cut(decoded, pieceSize)),
    text: () => Promise.resolve(decoded),
  };
}

function ensureDocument({ id, text, author, time }: Document): void {
  ensure(
    typeof id === 'string' && typeof text === 'string',
    'A document needs a string id and a string text',
  );
  ensure(author === undefined || author.trim(), `Document ${id} has a blank author. Leave it out`);
  ensure(time === undefined || Number.isFinite(time), `Document ${id} has the time ${time}`);
}

export function readerChecks(reader: Reader, setting: Setting): Checks {
  const samples = setting.samples.files?.[reader.id];
  const path = Object.keys(samples ?? {})[0] ?? `sample.${reader.id}`;

  /** Batches are cloned, as they are on their way to a worker. */
  async function parse(batch: Batch): Promise<DocumentBatch> {
    if ('documents' in batch) return structuredClone(batch);
    const parser = await setting.registry.get('readers', batch.reader);
    ensure(parser.parse !== undefined, `It yields raw batches, and "${batch.reader}" has no parse method`);
    return parser.parse(structuredClone(batch.payload), new Uint8Array(Buffer.concat(batch.bytes ?? [])));
  }

  async function* parseAll(batches: AsyncIterable<Batch>): AsyncIterable<DocumentBatch> {
    for await (const batch of batches) yield parse(batch);
  }

  async function read(files: Files, pieceSize = WHOLE): Promise<Document[]> {
    const sources = Object.entries(files).map(([name, text]) => sourceFile(name, text, pieceSize));
    const batches: (readonly Document[])[] = [];
    const output = reader.read(each(sources), optionsOf(reader, setting), { parse: parseAll });
    for await (const { documents } of parseAll(output)) batches.push(documents);
    const documents = batches.flat();
    documents.forEach(ensureDocument);
    return documents;
  }

  function withSamples(check: (files: Files) => Promise<void>): Check {
    return () => (samples ? check(samples) : { skipped: `It needs a file in samples.files["${reader.id}"]` });
  }

  return {
    options: () => checkOptions(reader, setting),
    async 'odd files'() {
      await orRefusal(() => read({}));
      for (const text of ODD_TEXTS) {
        for (const name of ['', path])
          ensure(typeof reader.accepts(name, text) === 'boolean', 'accepts must give true or false');
        await orRefusal(() => read({ [path]: text }));
      }
    },
    samples: withSamples(async (files) => {
      for (const [name, text] of Object.entries(files))
        ensure(reader.accepts(name, text), `It does not accept ${name}`);
      ensure((await read(files)).length > 0, 'It found no document in its samples');
    }),
    determinism: withSamples(async (files) => {
      ensureSame(await read(files), await read(files), 'A second run differs');
    }),
    'chunk boundaries': withSamples(async (files) => {
      ensureSame(
        await read(files),
        await read(files, 3),
        'A file that arrives in small pieces is read differently',
      );
    }),
    'truncated files': withSamples(async (files) => {
      for (const share of [0.25, 0.5, 0.9]) {
        await orRefusal(() => read({ ...files, [path]: files[path].slice(0, share * files[path].length) }));
      }
    }),
    async 'linear time'() {
      for (const [name, make] of Object.entries(longTexts(samples?.[path] ?? 'Some words.'))) {
        await ensureLinear(`a file (${name})`, (size, variant) => {
          const text = make(size, variant);
          return () => orRefusal(() => read({ [path]: text }));
        });
      }
    },
  };
}
