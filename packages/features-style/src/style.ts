import { type FeaturePack, InputError, type PackExtractor } from '@stylome/core';
import { z } from 'zod';
import { characterGroup } from './characters.js';
import { extractorOf, type Group } from './measure.js';
import { type StructureLists, structureGroup } from './structure.js';
import { wordGroup } from './words.js';

export const styleOptions = z.strictObject({
  characters: z.boolean().default(true).describe('Length, kinds of character and special characters'),
  punctuation: z.boolean().default(true).describe('Punctuation marks and their runs'),
  words: z.boolean().default(true).describe('Word lengths and vocabulary richness'),
  structure: z.boolean().default(true).describe('Lines, sentences and paragraphs; not in the 2012 paper'),
});

type StyleOptions = z.infer<typeof styleOptions>;

/** The neutral groups that the options ask for, then a language's own. */
export function styleExtractor(
  options: StyleOptions,
  lists: StructureLists = {},
  own: readonly Group[] = [],
): PackExtractor {
  const groups = [
    characterGroup(options),
    ...(options.words ? [wordGroup()] : []),
    ...(options.structure ? [structureGroup(lists)] : []),
    ...own,
  ].filter(({ features }) => features.length > 0);
  if (groups.length === 0)
    throw new InputError('Every group of style features is off. Leave at least one on.');
  return extractorOf(groups);
}

export const style: FeaturePack<StyleOptions> = {
  id: 'style',
  description: 'Characters, punctuation, word lengths, vocabulary richness and layout, in any language',
  version: 1,
  options: styleOptions,
  load: (options) => styleExtractor(options),
};
