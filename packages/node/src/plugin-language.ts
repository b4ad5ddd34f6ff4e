import {
  foldWord,
  InputError,
  type Language,
  languageName,
  type Registry,
  TokenKind,
  tokenise,
} from '@stylome/core';

/** Even a short list of a language's function words covers this much of its texts. */
const FITTING_SHARE = 0.08;

/** A related language has a few of the listed words often, and most of them never. */
function fits({ functionWords }: Language, words: readonly string[]): boolean {
  const listed = new Set(Object.values(functionWords).flat().map(foldWord));
  const found = words.filter((word) => listed.has(word));
  return found.length >= FITTING_SHARE * words.length && 2 * new Set(found).size > listed.size;
}

/**
 * The detector takes a language that it does not know for a neighbour, such as Galician for Portuguese.
 * Of these `codes`, which it does not know, this gives the one whose plugin's function words fit the texts,
 * and asks if the detector names another.
 */
export async function languageByPlugin(
  codes: readonly string[],
  excerpts: readonly string[],
  detected: string | undefined,
  registry: Registry,
): Promise<string | undefined> {
  if (codes.length === 0) return undefined;
  const tokens = tokenise(excerpts.join('\n'));
  const words = Array.from({ length: tokens.count }, (_, index) => index)
    .filter((index) => tokens.kinds[index] === TokenKind.word)
    .map((index) => tokens.form(index));
  const languages = await Promise.all(codes.map((code) => registry.get('languages', code)));
  const fitting = codes.filter((_, at) => fits(languages[at], words));
  const rivals = [...fitting, ...(detected ? [detected] : [])];
  if (rivals.length < 2) return fitting[0];
  throw new InputError(
    `The texts could be in ${rivals.map(languageName).join(' or ')}. Say which with --language.`,
  );
}
