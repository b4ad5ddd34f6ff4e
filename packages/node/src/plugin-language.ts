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

function shareOfFunctionWords({ functionWords }: Language, words: readonly string[]): number {
  const listed = new Set(Object.values(functionWords).flat().map(foldWord));
  return words.filter((word) => listed.has(word)).length / words.length;
}

/**
 * The detector takes a language that it does not know for a neighbour, such as Galician for Portuguese.
 * Of these `codes`, which it does not know, this gives the one whose plugin's function words fit the texts.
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
  const fitting = codes.filter((_, at) => shareOfFunctionWords(languages[at], words) >= FITTING_SHARE);
  const rivals = [...fitting, ...registry.ids('languages').filter((code) => code === detected)];
  if (rivals.length < 2) return fitting[0];
  throw new InputError(
    `The texts could be in ${rivals.map(languageName).join(' or ')}. Say which with --language.`,
  );
}
