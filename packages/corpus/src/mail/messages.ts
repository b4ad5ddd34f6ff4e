import type { SourceFile } from '@stylome/core';
import { LIMITS, tooLarge } from '../limits.js';
import { asBuffer, wholeBuffer } from '../sources/chunks.js';

export interface Message {
  readonly id: string;
  readonly path: string;
  readonly location: string;
  readonly bytes: Uint8Array;
}

const FIX = 'Remove its attachments, or the mail.';
/** A body line may start with "From " too, so the line must hold a time and lead into a header. */
const SEPARATOR = /^From \S+ .*\d:\d\d.*\r?\n[!-9;-~]+:/;
const SEPARATOR_BYTES = 400;

export function isMbox(opening: string): boolean {
  // A slow pipe may have sent only the first line.
  return SEPARATOR.test(opening.replace(/\r\n?/g, '\n').replace(/\n[!-9;-~]*$/, '\nFrom:'));
}

/** Drops the separator line, and the `>` that mbox puts before a body's "From ". */
function unescaped(pieces: readonly Buffer[]): Buffer {
  const text = Buffer.concat(pieces).toString('latin1');
  return Buffer.from(text.slice(text.indexOf('\n') + 1).replace(/^>(>*From )/gm, '$1'), 'latin1');
}

/** Old Macintosh mail ends its lines with a carriage return alone. */
function endsLinesWithReturn(opening: string): boolean {
  return /\r./.test(opening) && !opening.includes('\n');
}

async function* withNewlines(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  for await (const chunk of chunks) yield chunk.map((byte) => (byte === 13 ? 10 : byte));
}

async function* splitMbox(chunks: AsyncIterable<Uint8Array>, location: string): AsyncIterable<Buffer> {
  let pieces: Buffer[] = [];
  let size = 0;
  let rest: Buffer = Buffer.alloc(0);
  function* take(end: number): Iterable<Buffer> {
    let start = 0;
    for (let at = rest.indexOf('\nFrom '); at >= 0 && at < end; at = rest.indexOf('\nFrom ', at + 1)) {
      if (!SEPARATOR.test(rest.toString('latin1', at + 1, at + SEPARATOR_BYTES))) continue;
      yield unescaped([...pieces, rest.subarray(start, at + 1)]);
      [pieces, size, start] = [[], 0, at + 1];
    }
    pieces.push(rest.subarray(start, end));
    size += end - start;
    rest = rest.subarray(end);
    if (size > LIMITS.record) throw tooLarge(`A mail in ${location}`, LIMITS.record, FIX);
  }
  for await (const chunk of chunks) {
    rest = Buffer.concat([rest, asBuffer(chunk)]);
    // A separator at the very end may not be whole yet.
    yield* take(Math.max(0, rest.length - SEPARATOR_BYTES));
  }
  yield* take(rest.length);
  yield unescaped(pieces);
}

/** The one mail in a file, or the many in an mbox. */
export async function* messagesIn(file: SourceFile): AsyncIterable<Message> {
  const { path, location, opening } = file;
  const chunks = endsLinesWithReturn(opening) ? withNewlines(file.bytes()) : file.bytes();
  if (!isMbox(opening)) {
    const bytes = await wholeBuffer(chunks, location, LIMITS.record, FIX);
    if (bytes.length > 0) yield { id: path, path, location, bytes };
    return;
  }
  let number = 0;
  for await (const bytes of splitMbox(chunks, location))
    yield { id: `${path}:${++number}`, path, location, bytes };
}
