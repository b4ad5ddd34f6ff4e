import type { NumberArray } from '../arrays.js';
import type { State } from '../contracts/component.js';

const ARRAY_TYPES = { Uint8Array, Int32Array, Float32Array, Float64Array };
const PREFIX_BYTES = 4;

interface ArrayReference {
  readonly $array: keyof typeof ARRAY_TYPES;
  readonly offset: number;
  readonly byteLength: number;
}

/** The length of a JSON header, the header, and then the typed arrays that it refers to, little-endian. */
export function encodeState(state: State): Uint8Array {
  const arrays: Uint8Array[] = [];
  let offset = 0;
  const json = JSON.stringify(state, (key, value: unknown) => {
    if (typeof value === 'number' && !Number.isFinite(value)) {
      throw new RangeError(`"${key}" is ${value}, which a model file cannot hold.`);
    }
    if (!ArrayBuffer.isView(value)) return value;
    const { byteLength } = value;
    const $array = (value as NumberArray)[Symbol.toStringTag];
    if (!Object.hasOwn(ARRAY_TYPES, $array)) throw new TypeError(`A model file cannot hold a ${$array}.`);
    arrays.push(new Uint8Array(value.buffer, value.byteOffset, byteLength));
    offset += byteLength;
    return { $array, offset: offset - byteLength, byteLength } satisfies ArrayReference;
  });
  const header = new TextEncoder().encode(json);
  const bytes = new Uint8Array(PREFIX_BYTES + header.length + offset);
  new DataView(bytes.buffer).setUint32(0, header.length, true);
  let at = PREFIX_BYTES;
  for (const part of [header, ...arrays]) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

export function decodeState(bytes: Uint8Array): State {
  const headerEnd = PREFIX_BYTES + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  const json = new TextDecoder().decode(bytes.subarray(PREFIX_BYTES, headerEnd));
  return JSON.parse(json, (_, value: ArrayReference | null) => {
    if (!value?.$array || !Object.hasOwn(ARRAY_TYPES, value.$array)) return value;
    const start = headerEnd + value.offset;
    return new ARRAY_TYPES[value.$array](
      new Uint8Array(bytes.subarray(start, start + value.byteLength)).buffer,
    );
  }) as State;
}
