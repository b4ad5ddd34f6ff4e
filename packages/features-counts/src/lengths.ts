import { z } from 'zod';

export interface Lengths {
  min: number;
  max: number;
}

/** The options of an n-gram pack, with its defaults. */
export function lengthOptions(min: number, max: number): z.ZodType<Lengths> {
  const length = z.int().min(1).max(10);
  return z
    .strictObject({
      min: length.default(min).describe('The shortest n-gram'),
      max: length.default(max).describe('The longest n-gram'),
    })
    .refine((lengths) => lengths.min <= lengths.max, 'min must not be above max');
}
