import {
  createExtractor,
  type Extractor,
  type FeaturePack,
  type Span,
  type TracedFeature,
} from '@stylome/core';
import { type Checks, checkOptions, ensure, ensureSame, type Setting } from './check.js';
import { outputsOf, plainTexts, type TextSubject, textChecks } from './text-checks.js';
import { ODD_TEXTS, parsedDocument, plainDocument } from './texts.js';

export function ensureSpan([start, end]: Span, length: number, what: string): void {
  ensure(
    Number.isInteger(start) && Number.isInteger(end) && start >= 0 && start <= end && end <= length,
    `${what} has the span ${start} to ${end}, in a text of ${length} characters`,
  );
}

export async function packChecks(pack: FeaturePack, setting: Setting): Promise<Checks> {
  const spec = { features: [{ id: pack.id, options: setting.samples.options?.[pack.id] }] };
  const load = (): Promise<Extractor> => createExtractor(spec, setting.registry);
  const language = pack.language ? await setting.registry.find('languages', pack.language) : undefined;
  const documentOf = language?.loadAnnotator ? plainDocument : parsedDocument;
  const texts = [...plainTexts(setting), ...ODD_TEXTS];

  // The extractor itself refuses a value that is not finite.
  const extracted: TextSubject<{ keys: Int32Array; values: Float32Array }> = {
    documentOf,
    async load() {
      const extractor = await load();
      return (document) => {
        const { keys, values } = extractor.extract([document]);
        return { keys: keys.slice(), values: values.slice() };
      };
    },
  };
  const traced: TextSubject<TracedFeature[]> = {
    documentOf,
    async load() {
      const extractor = await load();
      return (document) => extractor.trace(document);
    },
  };

  return {
    options: () => checkOptions(pack, setting),
    ...textChecks(extracted, setting),
    async sign() {
      await outputsOf(traced, texts, (features) => {
        const negative = features.find(({ value }) => value < 0);
        ensure(pack.signed || !negative, `"${negative?.name}" is ${negative?.value}. Declare signed: true`);
      });
    },
    async 'names and spans'() {
      const quiet = await outputsOf(extracted, texts);
      const loud = await outputsOf(traced, texts, (features, text) => {
        for (const { name, key, spans } of features) {
          ensure(
            name !== `#${key[0] >>> 0}-${key[1] >>> 0}`,
            'A feature has no name. Pass one to sink.trace',
          );
          for (const span of spans) ensureSpan(span, text.length, `"${name}"`);
        }
      });
      ensureSame(
        quiet.map(({ values }) => [...values]),
        loud.map((features) => features.map(({ value }) => value)),
        'Tracing changes its values',
      );
    },
  };
}
