import { isUtf8 } from 'node:buffer';
import type { Document, DocumentBatch, RawBatch, Reader, SourceFile } from '@stylome/core';
import { BATCH_DOCUMENTS } from '../batches.js';
import { LIMITS, tooLarge } from '../limits.js';
import type { RecordSettings } from '../records/columns.js';
import { objectReader, parseJson } from '../records/json.js';
import { asBuffer } from '../sources/chunks.js';
import { notUtf8 } from '../sources/decode.js';

interface Lines {
  readonly firstLine: number;
  readonly path: string;
  readonly location: string;
  readonly settings: RecordSettings;
}

const NEWLINE = 10;
const FIX = 'JSON Lines has one whole object on each line.';

/** Cuts at line ends without decoding. */
async function* cutLines(file: SourceFile, settings: RecordSettings): AsyncIterable<RawBatch> {
  const { path, location } = file;
  let firstLine = 1;
  const open: Uint8Array[] = [];
  let openSize = 0;
  function batchOf(bytes: Uint8Array[]): RawBatch {
    return { reader: 'jsonl', payload: { firstLine, path, location, settings } satisfies Lines, bytes };
  }
  for await (const bytes of file.utf8()) {
    const chunk = asBuffer(bytes);
    const start = chunk.indexOf(NEWLINE) + 1;
    openSize += start || chunk.length;
    if (openSize > LIMITS.record) throw tooLarge(`${location}, line ${firstLine},`, LIMITS.record, FIX);
    if (start === 0) {
      open.push(chunk);
      continue;
    }
    let end = 0;
    for (let next = start; next > 0;) {
      const from = end;
      let lines = 0;
      for (; next > 0 && lines < BATCH_DOCUMENTS; next = chunk.indexOf(NEWLINE, next) + 1, lines++)
        end = next;
      yield batchOf([...open.splice(0), chunk.subarray(from, end)]);
      firstLine += lines;
    }
    open.push(chunk.subarray(end));
    openSize = chunk.length - end;
  }
  if (openSize > 0) yield batchOf(open);
}

function parseLines({ firstLine, path, location, settings }: Lines, bytes: Buffer): DocumentBatch {
  const documents: Document[] = [];
  let number = firstLine;
  const where = (): string => `${location}, line ${number}`;
  const read = objectReader(settings, { path, where });
  const valid = isUtf8(bytes);
  for (let start = 0; start < bytes.length; number++) {
    const end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
    if (!valid && !isUtf8(bytes.subarray(start, end))) throw notUtf8(where());
    // Line by line, since one letter beyond Latin-1 would double the size of a longer string.
    const line = bytes.toString('utf8', start, end).trim();
    if (line !== '') documents.push(read(parseJson(line, where, FIX), number));
    start = end;
  }
  return { documents };
}

export const jsonl: Reader = {
  id: 'jsonl',
  description: 'JSON Lines: one object on each line',
  accepts: (path, opening) =>
    /\.(jsonl|ndjson|jsonlines)$/i.test(path) || /^\s*\{[ \t]*"[^"\n]*"\s*:/.test(opening),
  async *read(files, _options, { columns, label, dateOrder }) {
    for await (const file of files) yield* cutLines(file, { columns, label, dateOrder });
  },
  parse: (payload, bytes) => parseLines(payload as Lines, asBuffer(bytes)),
};
