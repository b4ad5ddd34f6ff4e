import type { State } from '../contracts/component.js';
import { InputError } from '../errors.js';
import { HIGH_SEED, stepHigh } from '../text/hash.js';
import type { Model } from './model.js';
import { decodeState, encodeState } from './state-bytes.js';

export const MODEL_FORMAT_VERSION = 1;

// The file starts with this mark, then the version, the body's length and its checksum, 32 bits each.
const MARK = new TextEncoder().encode('STYLOME\0');
const VERSION_AT = 8;
const LENGTH_AT = 12;
const CHECKSUM_AT = 16;
const BODY_AT = 20;

function checksum(body: Uint8Array): number {
  let hash = HIGH_SEED;
  for (let index = 0; index < body.length; index++) hash = stepHigh(hash ^ (hash >>> 15), body[index]);
  return hash >>> 0;
}

export function encodeModel(model: Model): Uint8Array {
  const body = encodeState(model as unknown as State);
  const bytes = new Uint8Array(BODY_AT + body.length);
  const view = new DataView(bytes.buffer);
  bytes.set(MARK);
  view.setUint32(VERSION_AT, MODEL_FORMAT_VERSION, true);
  view.setUint32(LENGTH_AT, body.length, true);
  view.setUint32(CHECKSUM_AT, checksum(body), true);
  bytes.set(body, BODY_AT);
  return bytes;
}

/** `name` is what messages call the file. */
export function decodeModel(bytes: Uint8Array, name = 'The file'): Model {
  if (bytes.length === 0 || bytes.subarray(0, MARK.length).some((byte, index) => byte !== MARK[index])) {
    throw new InputError(`${name} is not a Stylome model. Make one with "stylome train".`);
  }
  const remedy = 'Copy it again, or train it again.';
  if (bytes.length < BODY_AT) throw new InputError(`${name} is truncated. ${remedy}`);
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const version = view.getUint32(VERSION_AT, true);
  if (version > MODEL_FORMAT_VERSION) {
    throw new InputError(
      `${name} is in the newer model format ${version}, and this Stylome reads format ${MODEL_FORMAT_VERSION}. Update Stylome.`,
    );
  }
  const body = bytes.subarray(BODY_AT);
  const length = view.getUint32(LENGTH_AT, true);
  if (body.length < length) {
    throw new InputError(
      `${name} is truncated: it has ${bytes.length} of ${BODY_AT + length} bytes. ${remedy}`,
    );
  }
  if (version === 0 || body.length > length || checksum(body) !== view.getUint32(CHECKSUM_AT, true)) {
    throw new InputError(`${name} is damaged: its checksum is wrong. ${remedy}`);
  }
  return decodeState(body) as unknown as Model;
}
