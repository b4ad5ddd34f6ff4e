import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeModel, encodeModel } from '../index.js';

// JSON has no −0. Typed arrays keep every bit.
const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
const key = fc.oneof(fc.string(), fc.constantFrom('__proto__', 'constructor', 'offset', '$array'));
const { state } = fc.letrec((tie) => ({
  state: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(fc.constant(null), fc.boolean(), number, fc.string({ unit: 'binary' })),
    fc.oneof(fc.uint8Array(), fc.int32Array(), fc.float32Array(), fc.float64Array()),
    fc.array(tie('state'), { maxLength: 4 }),
    fc.dictionary(key, tie('state'), { maxKeys: 4, noNullPrototype: true }),
  ),
}));

const bytes = encodeModel({ label: 'пол', keys: Int32Array.of(1, -2, 3), learner: [Float64Array.of(0.1)] });
const refusal = (damaged) => expect(() => decodeModel(damaged, 'my.model'));

test('any state comes back as it was, from any place in a buffer', async () => {
  await fc.assert(
    fc.property(state, fc.nat(7), (learner, padding) => {
      const encoded = encodeModel({ learner });
      const shifted = Uint8Array.of(...new Uint8Array(padding), ...encoded).subarray(padding);
      expect(decodeModel(shifted)).toEqual({ learner });
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a view of a larger array saves only its own items', () => {
  const { keys } = decodeModel(encodeModel({ keys: Int32Array.of(1, 2, 3, 4).subarray(1, 3) }));
  expect(keys).toEqual(Int32Array.of(2, 3));
});

test('a file cut at any byte is refused as truncated', () => {
  for (let length = 1; length < bytes.length; length++)
    refusal(bytes.subarray(0, length)).toThrow('my.model is truncated');
});

test('a file with any one bit changed, or a byte added, is refused by name', () => {
  for (let bit = 0; bit < 8 * bytes.length; bit++)
    refusal(bytes.with(bit >> 3, bytes[bit >> 3] ^ (1 << (bit & 7)))).toThrow(/^my\.model is /);
  refusal(bytes.with(-1, 0)).toThrow('my.model is damaged');
  refusal(Uint8Array.of(...bytes, 10)).toThrow('my.model is damaged');
});

test('a newer format, and a file of another kind, are told apart', () => {
  refusal(bytes.with(8, 2)).toThrow(/my\.model is in the newer model format 2.*Update Stylome/);
  refusal(new TextEncoder().encode('text,gender\n')).toThrow('my.model is not a Stylome model');
  refusal(new Uint8Array(0)).toThrow('my.model is not a Stylome model');
});

test('what would not come back is not saved', () => {
  expect(() => encodeModel({ learner: { bias: Number.NaN } })).toThrow('"bias" is NaN');
  expect(() => encodeModel({ learner: new Uint16Array(1) })).toThrow('Uint16Array');
});
