import { isUtf8 } from 'node:buffer';
import type { Document, DocumentBatch, RawBatch, Reader, SourceFile } from '@stylome/core';
import { LIMITS, tooLarge } from '../limits.js';
import type { RecordSettings } from '../records/columns.js';
import { objectReader, parseJson } from '../records/json.js';
import { asBuffer } from '../sources/chunks.js';
import { notUtf8 } from '../sources/decode.js';

interface Lines {
  /** Each holds whole lines. */
  readonly parts: readonly Uint8Array[];
  readonly firstLine: number;
  readonly path: string;
  readonly location: string;
  readonly settings: RecordSettings;
}

const NEWLINE = 10;
const FIX = 'JSON Lines has one whole object on each line.';

/** Into a buffer of its own: Node's small buffers share one, which cannot be moved. */
function joined(pieces: readonly Uint8Array[], size: number): Uint8Array {
  const whole = Buffer.allocUnsafeSlow(size);
  let offset = 0;
  for (const piece of pieces) {
    whole.set(piece, offset);
    offset += piece.length;
  }
  return whole;
}

/** Cuts at line ends without decoding. Only a line that spans two reads is copied. */
async function* cutLines(file: SourceFile, settings: RecordSettings): AsyncIterable<RawBatch> {
  const { path, location } = file;
  let firstLine = 1;
  let open: Uint8Array[] = [];
  let openSize = 0;
  function batchOf(parts: Uint8Array[]): RawBatch {
    const payload: Lines = { parts, firstLine, path, location, settings };
    const byteLength = parts.reduce((sum, part) => sum + part.length, 0);
    return {
      reader: 'jsonl',
      payload,
      byteLength,
      transfer: parts.map((part) => part.buffer as ArrayBuffer),
    };
  }
  for await (const bytes of file.utf8()) {
    const chunk = asBuffer(bytes);
    const start = chunk.indexOf(NEWLINE) + 1;
    open.push(start > 0 ? chunk.subarray(0, start) : chunk);
    openSize += start || chunk.length;
    if (openSize > LIMITS.record) throw tooLarge(`${location}, line ${firstLine},`, LIMITS.record, FIX);
    if (start === 0) continue;
    let lines = 0;
    let end = 0;
    for (let next = start; next > 0; next = chunk.indexOf(NEWLINE, next) + 1, lines++) end = next;
    const body = chunk.subarray(start, end);
    const movable = chunk.length === chunk.buffer.byteLength;
    const batch = batchOf([joined(open, openSize), movable ? body : joined([body], body.length)]);
    open = [Buffer.from(chunk.subarray(end))];
    openSize = chunk.length - end;
    firstLine += lines;
    yield batch;
  }
  if (openSize > 0) yield batchOf([joined(open, openSize)]);
}

function parseLines({ parts, firstLine, path, location, settings }: Lines): DocumentBatch {
  const documents: Document[] = [];
  let number = firstLine;
  const where = (): string => `${location}, line ${number}`;
  const read = objectReader(settings, { path, where });
  for (const part of parts.map(asBuffer)) {
    const valid = isUtf8(part);
    for (let start = 0; start < part.length; number++) {
      const end = part.indexOf(NEWLINE, start) + 1 || part.length;
      if (!valid && !isUtf8(part.subarray(start, end))) throw notUtf8(where());
      // Line by line, since one letter beyond Latin-1 would double the size of a longer string.
      const line = part.toString('utf8', start, end).trim();
      if (line !== '') documents.push(read(parseJson(line, where, FIX), number));
      start = end;
    }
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
  parse: (payload) => parseLines(payload as Lines),
};
