import {
  type FeaturePack,
  type FeatureSink,
  foldCode,
  HIGH_SEED,
  LOW_SEED,
  stepHigh,
  stepLow,
  withCapacity,
} from '@stylome/core';
import { type Lengths, lengthOptions } from './lengths.js';

const SPACE = 32;

/** A text as folded code points, with each run of white space as one space. */
class Characters {
  count = 0;
  codes: Int32Array = new Int32Array(1024);
  /** Where each starts in the text, and then the text's end. */
  offsets: Int32Array = new Int32Array(1024);

  read(text: string): void {
    const codes = (this.codes = withCapacity(this.codes, text.length));
    const offsets = (this.offsets = withCapacity(this.offsets, text.length + 1));
    let count = 0;
    let previous = SPACE;
    for (let index = 0; index < text.length; index++) {
      const point = text.codePointAt(index) as number;
      const code = point > 0xffff ? point : Math.max(SPACE, foldCode(point));
      if (code === SPACE && previous === SPACE) continue;
      offsets[count] = index;
      codes[count++] = previous = code;
      if (point > 0xffff) index++;
    }
    offsets[count] = text.length;
    this.count = count > 0 && previous === SPACE ? count - 1 : count;
  }

  trace(sink: FeatureSink, first: number, end: number): void {
    sink.trace(this.offsets[first], this.offsets[end], () =>
      String.fromCodePoint(...this.codes.subarray(first, end)).replaceAll(' ', '␣'),
    );
  }
}

export const charNgrams: FeaturePack<Lengths> = {
  id: 'char-ngrams',
  description: 'Runs of characters, in lower case, across word boundaries',
  version: 1,
  options: lengthOptions(2, 5),
  load({ min, max }) {
    const characters = new Characters();
    return {
      extract({ text }, sink) {
        characters.read(text);
        const { count, codes } = characters;
        for (let first = 0; first < count; first++) {
          const end = Math.min(count, first + max);
          let high = HIGH_SEED;
          let low = LOW_SEED;
          for (let last = first; last < end; last++) {
            high = stepHigh(high, codes[last]);
            low = stepLow(low, codes[last]);
            if (last - first + 1 < min) continue;
            sink.add(high, low, 1);
            if (sink.tracing) characters.trace(sink, first, last + 1);
          }
        }
      },
    };
  },
};
