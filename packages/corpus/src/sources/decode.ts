import { isAscii } from 'node:buffer';
import { InputError } from '@stylome/core';
import { asBuffer, type Chunks } from './chunks.js';

/** Called with no bytes at the end. */
type Decoder = (bytes?: Buffer) => string;

const SAMPLE_BYTES = 1 << 16;
/** What systems really save text in. With every rare code page in the running, short texts are often misread. */
const LIKELY = [
  ...'utf-8 utf-16 utf-16le utf-16be koi8-r cp866 shift_jis gb18030 big5 euc-kr'.split(' '),
  ...[1250, 1251, 1252, 1253, 1254, 1255, 1256].map((page) => `windows-${page}`),
];

/** In a text shorter than this, Windows' code pages would be mistaken for the Mac's. */
const [MAC, MAC_BYTES] = [['mac-roman', 'mac-cyrillic'], 1000];

export function notUtf8(where: string): InputError {
  return new InputError(
    `${where} has bytes that are not UTF-8. Save the file as UTF-8, or name its encoding, as in --encoding windows-1251.`,
  );
}

function utf8Decoder(location: string): Decoder {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  return (bytes) => {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      const before = /.{0,30}(?=\ufffd)/.exec(bytes?.toString().replace(/^\ufffd+/, '') ?? '')?.[0];
      throw notUtf8(before ? `${location}, after ${JSON.stringify(before)},` : location);
    }
  };
}

async function namedDecoder(encoding: string, location: string): Promise<Decoder> {
  if (/^utf-?8/i.test(encoding)) return utf8Decoder(location);
  const { default: iconv } = await import('iconv-lite');
  if (!iconv.encodingExists(encoding)) {
    throw new InputError(
      `${location} cannot be read as "${String(encoding)}". Name its encoding with --encoding: utf-8, utf-16, windows-1251, windows-1252, koi8-r or the like.`,
    );
  }
  const decoder = iconv.getDecoder(encoding);
  return (bytes) => (bytes ? decoder.write(bytes) : (decoder.end() ?? ''));
}

/** Whether nearly all characters beyond ASCII are whole UTF-8 ones. A stray byte then gets an error, and garbles nothing. */
function showsUtf8(bytes: Buffer): boolean {
  if (bytes.includes(0)) return false;
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(sample, { stream: true });
  // Scraped text often has the replacement character itself.
  const broken = text.split('\ufffd').length - sample.toString('latin1').split('\xef\xbf\xbd').length;
  const beyondAscii = text.matchAll(/[\u0080-\uffff]/g);
  return !beyondAscii.drop(4 * broken).next().done;
}

async function detect(bytes: Buffer): Promise<string> {
  const { detect } = await import('jschardet');
  return (
    detect(bytes, { detectEncodings: bytes.length < MAC_BYTES ? LIKELY : [...LIKELY, ...MAC] }).encoding ??
    'binary data'
  );
}

async function* decodePieces(chunks: Chunks, location: string, encoding?: string): AsyncIterable<string> {
  let decoder = encoding ? await namedDecoder(encoding, location) : undefined;
  let held: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    if (decoder) {
      yield decoder(asBuffer(chunk));
      continue;
    }
    // ASCII reads the same in every candidate, so the choice waits for the first line that differs.
    const fresh = held.length === 0;
    held = Buffer.concat([held, chunk]);
    if (fresh && !held.includes(0)) {
      const plain = isAscii(held) ? held.length : Math.max(0, held.findIndex((byte) => byte > 127) - 200);
      yield held.toString('latin1', 0, plain);
      held = held.subarray(plain);
    }
    if (showsUtf8(held)) decoder = utf8Decoder(location);
    else if (held.length >= SAMPLE_BYTES) decoder = await namedDecoder(await detect(held), location);
    if (decoder) yield decoder(held);
  }
  if (!decoder && held.length > 0) {
    decoder = await namedDecoder(await detect(held), location);
    yield decoder(held);
  }
  if (decoder) yield decoder();
}

/** The one place where bytes become text. Every line ending becomes `\n`. */
export async function* decode(chunks: Chunks, location: string, encoding?: string): AsyncIterable<string> {
  let afterReturn = false;
  for await (const piece of decodePieces(chunks, location, encoding)) {
    if (piece === '') continue;
    yield (afterReturn && piece[0] === '\n' ? piece.slice(1) : piece).replace(/\r\n?/g, '\n');
    afterReturn = piece.endsWith('\r');
  }
}
