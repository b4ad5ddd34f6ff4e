import {
  type FeaturePack,
  foldWord,
  hashString,
  InputError,
  type Language,
  type WordClasses,
} from '@stylome/core';
import { z } from 'zod';
import { type Category, categoryGroup } from './categories.js';
import { style, styleExtractor, styleOptions } from './style.js';

/** Entries between commas or line ends; with no comma, between spaces. A final `*` stands for any ending. */
export type WordList = string | readonly string[];
export type WordLists = Readonly<Record<string, WordList>>;

export interface LanguageData {
  /** The ISO 639 code: two letters, or three for a language that has no shorter one. */
  readonly code: string;
  /** In English. */
  readonly name: string;
  /** By class. Each word is a feature, and so is each class. */
  readonly functionWords: WordLists;
  /** A full stop after one of these does not end a sentence. */
  readonly abbreviations?: WordList;
  /** By emotion. Each emotion is a feature. */
  readonly emotionWords?: WordLists;
  /** Any other lists, such as chat abbreviations. Each list is a feature. */
  readonly markers?: WordLists;
  readonly greetings?: WordList;
  readonly farewells?: WordList;
}

const COMMA = /[,，、،]/;
const COMMA_OR_LINE_END = /[,，、،\r\n]/;

function entriesOf(list: WordList): string[] {
  const entries = typeof list === 'string' ? list.split(COMMA.test(list) ? COMMA_OR_LINE_END : /\s/) : list;
  return entries.map((entry) => entry.trim().replace(/\s+/g, ' ')).filter(Boolean);
}

const list = z
  .union([z.string(), z.array(z.string())], 'must be a text or an array of words')
  .transform(entriesOf);
const lists = z
  .record(z.string(), list, 'must give each list a name, as in { pronouns: "I, you" }')
  .transform((classes) =>
    Object.fromEntries(Object.entries(classes).filter(([, words]) => words.length > 0)),
  );

const languageData = z.strictObject({
  code: z.string().regex(/^[a-z]{2,3}$/, 'must be an ISO 639 code in small letters, such as "it"'),
  name: z.string().min(1),
  functionWords: lists,
  abbreviations: list.default([]),
  emotionWords: lists.default({}),
  markers: lists.default({}),
  greetings: list.default([]),
  farewells: list.default([]),
});

const options = styleOptions.extend({
  functionWords: z.boolean().default(true).describe('Each function word, and each class of them'),
  wordLists: z.boolean().default(true).describe("The language's emotion words and other lists"),
});

function classCategories(prefix: string, classes: WordClasses): Category[] {
  return Object.entries(classes).map(([name, entries]) => ({
    name: `${prefix}:${name}`,
    definition: `Words from the list "${name}" over words`,
    entries,
  }));
}

function wordCategories(classes: WordClasses): Category[] {
  const words = new Set(Object.values(classes).flat().map(foldWord));
  return Array.from(words, (word) => ({
    name: `word:${word}`,
    definition: `"${word}" over words`,
    entries: [word],
  }));
}

/** Makes a language, and its pack `CODE/stylometric`, from word lists alone. */
export function defineLanguage(given: LanguageData): { language: Language; stylometric: FeaturePack } {
  const { data, error } = languageData.safeParse(given);
  if (error) {
    const [{ path, message }] = error.issues;
    throw new InputError(
      `The language ${given.name} has a fault in ${path.join('.') || 'its data'}: ${message}.`,
    );
  }
  const { code, name, functionWords, emotionWords, markers } = data;
  const stylometric: FeaturePack<z.infer<typeof options>> = {
    id: `${code}/stylometric`,
    description: `The style measures, with the function words of ${name}`,
    language: code,
    // An edit to a list changes the version by itself, so an older model is never scored with the new list.
    version: hashString(JSON.stringify([style.version, data]))[0] >>> 1,
    options,
    load(chosen) {
      const categories = [
        chosen.functionWords ? [classCategories('class', functionWords), wordCategories(functionWords)] : [],
        chosen.wordLists
          ? [classCategories('emotion', emotionWords), classCategories('marker', markers)]
          : [],
      ].flat(2);
      return styleExtractor(chosen, data, [categoryGroup(categories)]);
    },
  };
  const abbreviations = data.abbreviations.map((abbreviation) => abbreviation.replace(/\.$/, ''));
  return {
    language: {
      id: code,
      description: name,
      functionWords,
      abbreviations,
      emotionWords,
      packs: [stylometric.id],
    },
    stylometric,
  };
}
