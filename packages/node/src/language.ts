import type { Document } from '@stylome/core';

let detector: Promise<(text: string) => string | undefined> | undefined;

/** Loaded on first use: its tables take about 100 MB. The function gives undefined when it is not sure. */
export function loadLanguageDetector(): Promise<(text: string) => string | undefined> {
  return (detector ??= import('eld/extrasmall').then(({ eld }) => (text) => {
    const result = eld.detect(text);
    return result.isReliable() ? result.language : undefined;
  }));
}

export async function detectLanguage(text: string): Promise<string | undefined> {
  return (await loadLanguageDetector())(text);
}

/** `en` for `EN`, `en-US` and `en_GB`. */
export function languageCode(tag: string): string {
  return tag.trim().toLowerCase().split(/[-_]/)[0];
}

const VOTERS = 60;

/** The commonest language in a sample, by the documents' own word for it or else by their text. */
export async function languageOf(
  documents: readonly Document[],
  excerpts: readonly string[],
): Promise<string | undefined> {
  const votes = new Map<string, number>();
  for (let at = 0; at < documents.length; at += Math.ceil(documents.length / VOTERS)) {
    const stated = languageCode(documents[at].language ?? '');
    const code = stated.length === 2 ? stated : await detectLanguage(excerpts[at]);
    if (code) votes.set(code, (votes.get(code) ?? 0) + 1);
  }
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0];
}
