import type { ExtractionSpec, Step } from '@stylome/core';

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/**
 * Both lists of packs as one, if they agree on the options and the order of those that they share.
 * A pipeline's result is then the same as with its own packs alone.
 */
function unite(first: ExtractionSpec, second: ExtractionSpec): ExtractionSpec | undefined {
  if (first.language !== second.language || !same(first.masks ?? [], second.masks ?? [])) return undefined;
  const features: Step[] = [];
  let taken = 0;
  for (const step of second.features) {
    const place = first.features.findIndex(({ id }) => id === step.id);
    if (place >= 0 && (place < taken || !same(first.features[place], step))) return undefined;
    features.push(...(place < 0 ? [step] : first.features.slice(taken, place + 1)));
    taken = Math.max(taken, place + 1);
  }
  return {
    language: first.language,
    masks: first.masks,
    features: [...features, ...first.features.slice(taken)],
  };
}

/** Widens one of a corpus's extractions to serve this pipeline too, or adds one. */
export function addExtraction(
  extractions: ExtractionSpec[],
  { language, masks, features }: ExtractionSpec,
): void {
  const own = { language, masks, features };
  if (extractions.some((one) => serves(one, own))) return;
  const united = extractions.map((one) => unite(one, own));
  const place = united.findIndex(Boolean);
  extractions[place < 0 ? extractions.length : place] = united[place] ?? own;
}

export function serves(extraction: ExtractionSpec, spec: ExtractionSpec): boolean {
  return unite(extraction, spec)?.features.length === extraction.features.length;
}

/** Each corpus is extracted in its own language, even when the pipeline was trained on another. */
export function inLanguage<Spec extends ExtractionSpec>(spec: Spec, language: string | null): Spec {
  return { ...spec, language: language ?? spec.language };
}
