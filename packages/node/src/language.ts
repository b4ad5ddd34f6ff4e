import { type Document, InputError, type Registry } from '@stylome/core';
import { languageByPlugin } from './plugin-language.js';

type Detector = (text: string, expected?: string) => string | undefined;

// eld calls a short Russian sentence unreliable, because Ukrainian scores almost as high.
const HIGH_SCORE = 0.7;
const CLEAR_LEAD = 0.05;

let detector: Promise<Detector> | undefined;

/** Loaded on first use: its tables take about 100 MB. The function is `detectLanguage`, without the wait. */
export function loadLanguageDetector(): Promise<Detector> {
  return (detector ??= import('eld/extrasmall').then(({ eld }) => (text, expected = '') => {
    const result = eld.detect(text);
    if (result.isReliable()) return result.language;
    const { [result.language]: best, [expected]: rival = 0 } = result.getScores();
    return best >= HIGH_SCORE && best - rival >= CLEAR_LEAD ? result.language : undefined;
  }));
}

/** Undefined if no language fits well, or if the `expected` one fits almost as well as the best. */
export async function detectLanguage(text: string, expected?: string): Promise<string | undefined> {
  return (await loadLanguageDetector())(text, expected);
}

/** `en` for `EN`, `en-US`, `en_GB` and `eng`. */
function languageCode(tag: string): string {
  const [code] = tag.trim().toLowerCase().split(/[-_]/);
  // Intl has no language for `und`, which marks a tweet whose language is undetermined.
  return (/^[a-z]{3}$/.test(code) && new Intl.Locale(code).language) || code;
}

/** The code of a language that the user named. A language needs no plugin, but it needs a code. */
export function namedLanguage(tag: string, registry: Registry): string {
  const known = registry.ids('languages');
  const code = known.includes(tag) ? tag : languageCode(tag);
  if (known.includes(code) || /^[a-z]{2,3}$/.test(code)) return code;
  throw new InputError(
    `"${tag}" is not a language code. Give its ISO 639 code, of two or three letters. Those with a plugin: ${known.join(', ')}.`,
  );
}

const VOTERS = 60;

/** The commonest language in a sample, by the documents' own word for it or else by their text. */
export async function languageOf(
  documents: readonly Document[],
  excerpts: readonly string[],
  registry: Registry,
): Promise<string | undefined> {
  const votes = new Map<string, number>();
  for (let at = 0; at < documents.length; at += Math.ceil(documents.length / VOTERS)) {
    const stated = languageCode(documents[at].language ?? '');
    const code = stated.length === 2 ? stated : await detectLanguage(excerpts[at]);
    if (code) votes.set(code, (votes.get(code) ?? 0) + 1);
  }
  const detected = [...votes].sort((a, b) => b[1] - a[1])[0]?.[0];
  if (documents.every(({ language = '' }) => languageCode(language).length === 2)) return detected;
  const { eld } = await import('eld/extrasmall');
  const known = Object.values(eld.info().Languages);
  const unknown = registry.ids('languages').filter((code) => !known.includes(code));
  return (await languageByPlugin(unknown, excerpts, detected, registry)) ?? detected;
}
