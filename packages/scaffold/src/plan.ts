import { basename, resolve } from 'node:path';
import { type ComponentKind, InputError, type Registry } from '@stylome/core';

export const SCAFFOLD_KINDS = ['language', 'pack', 'learner', 'reader'] as const;
export type ScaffoldKind = (typeof SCAFFOLD_KINDS)[number];

export interface ScaffoldRequest {
  /** The package's name, such as `stylome-lang-it` or `@lab/endings`, or a path that ends in one. */
  readonly name: string;
  /** By default a language if `language` or the name gives one, and else a pack. */
  readonly kind?: ScaffoldKind;
  /** An ISO 639 code or an English name. By default the end of the package's name is tried. */
  readonly language?: string;
  /** The folder that `name` is relative to. */
  readonly parent?: string;
  /** The plugins in use, whose ids the new one must not take. */
  readonly registry?: Registry;
}

export interface Plan {
  readonly kind: ScaffoldKind;
  readonly packageName: string;
  /** Absolute. */
  readonly folder: string;
  /** The component's id; for a language, its code. */
  readonly id: string;
  /** A language's English name. */
  readonly languageName: string;
}

/** ISO 639 keeps this code for local use. It stands in until the author names the language. */
export const UNNAMED_LANGUAGE = 'qaa';

const LANGUAGE_NAMES = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
const LETTERS = 'abcdefghijklmnopqrstuvwxyz'.split('');
const TWO_LETTER_CODES = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
const PREFIXES = /^((stylome|plugin|lang|language|features|pack|learner|reader)-)+/;

/** The code of a language, from a two-letter code or an English name. */
function knownLanguage(word: string): string | undefined {
  const code = TWO_LETTER_CODES.find((one) => {
    const name = LANGUAGE_NAMES.of(one)?.toLowerCase();
    return name !== undefined && (one === word || name === word);
  });
  // A withdrawn code, such as iw for Hebrew, gives way to today's.
  return code && code !== word ? new Intl.Locale(code).language : code;
}

function languageCode(given: string | undefined, stem: string): string {
  const word = given?.trim().toLowerCase() ?? stem;
  const code = knownLanguage(word) ?? (/^[a-z]{2,3}$/.test(word) ? word : undefined);
  if (code || given === undefined) return code ?? UNNAMED_LANGUAGE;
  throw new InputError(
    `"${given}" is not a language's code or English name. Give an ISO 639 code, such as it.`,
  );
}

export function planOf({ name, kind: given, language, parent = '.', registry }: ScaffoldRequest): Plan {
  const last = basename(name);
  const scope = /^@[a-z0-9][a-z0-9._-]*\/(?=[^/]+$)/.exec(name)?.[0] ?? '';
  if (!/^[a-z0-9][a-z0-9._-]{0,99}$/.test(last)) {
    throw new InputError(
      `"${last}" cannot be a package's name. Use small Latin letters, digits and hyphens, as in stylome-lang-it.`,
    );
  }
  const stem = last.replace(PREFIXES, '') || last;
  const namesLanguage = language !== undefined || /(^|-)lang(uage)?(-|$)/.test(last) || knownLanguage(stem);
  const kind = given ?? (namesLanguage ? 'language' : 'pack');
  const id = kind === 'language' ? languageCode(language, stem) : stem;
  const owner = registry?.packageOf(`${kind}s` satisfies ComponentKind, id);
  if (owner)
    throw new InputError(`${owner} already has the ${kind} "${id}". Choose another name or language.`);
  return {
    kind,
    packageName: scope + last,
    folder: resolve(parent, scope ? last : name),
    id,
    languageName: (kind === 'language' && LANGUAGE_NAMES.of(id)) || stem,
  };
}
