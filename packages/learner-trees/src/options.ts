import { z } from 'zod';

export function treeCount(count: number): z.ZodDefault<z.ZodInt> {
  return z.int().min(1).max(100_000).default(count).describe('How many trees; in boosting, how many rounds');
}

export function maxDepth(depth: number): z.ZodDefault<z.ZodInt> {
  return z.int().min(1).default(depth).describe('The most splits from the root to a leaf');
}

export function rate(share: number): z.ZodDefault<z.ZodNumber> {
  return z
    .number()
    .positive()
    .max(1)
    .default(share)
    .describe("The share of each tree's correction that is used");
}
