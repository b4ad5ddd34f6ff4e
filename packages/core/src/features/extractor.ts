import type { Document } from '../contracts/document.js';
import type {
  FeatureDefinition,
  FeaturePack,
  Language,
  PackExtractor,
  Passage,
} from '../contracts/features.js';
import type { PackSummary } from '../contracts/learning.js';
import type { ExtractionSpec } from '../contracts/pipeline.js';
import { InputError, isInputError, messageOf } from '../errors.js';
import { parseOptions } from '../options.js';
import type { Registry } from '../registry.js';
import { hashString } from '../text/hash.js';
import { createPackContext, loadPreparer, originalOffsets, type PreparedPassage } from './passages.js';
import { type KeyedRows, RowWriter } from './row-writer.js';
import { type Span, TraceNotes } from './trace-notes.js';

export interface LoadedPack extends PackSummary {
  readonly definition: FeaturePack;
  readonly features: readonly FeatureDefinition[];
  readonly minCount: number;
  readonly extractor: PackExtractor;
  readonly salt: number;
  readonly denseKeys: Int32Array;
}

export interface TracedFeature {
  readonly pack: string;
  readonly name: string;
  readonly value: number;
  readonly key: readonly [high: number, low: number];
  /** Where it stands in the document's own text, if the pack says. */
  readonly spans: readonly Span[];
}

/** A feature's name among those of all packs. */
export function qualifiedName({ pack, name }: Pick<TracedFeature, 'pack' | 'name'>): string {
  return `${pack}:${name}`;
}

/** Runs a pipeline's packs on documents, which it tokenises once. */
export class Extractor {
  readonly packs: readonly LoadedPack[];
  readonly prepare: (document: Document) => PreparedPassage;
  /** The language plugin, if a pack or a mask uses it. */
  readonly language: Language | undefined;
  private readonly writer = new RowWriter();

  constructor(
    packs: readonly LoadedPack[],
    prepare: (document: Document) => PreparedPassage,
    language?: Language,
  ) {
    this.packs = packs;
    this.language = language;
    this.prepare = prepare;
  }

  /** The rows are a view that the next call outdates. `visit` sees each passage before the next is made. */
  extract(documents: readonly Document[], visit?: (passage: Passage, row: number) => void): KeyedRows {
    this.writer.reset();
    for (let row = 0; row < documents.length; row++) {
      const passage = this.prepare(documents[row]);
      this.write(passage);
      visit?.(passage, row);
    }
    return this.writer.rows(this.packs.length);
  }

  /**
   * One document's features, with names and spans, in the order of `extract`'s entries. Asking only for
   * some `entries`, in rising order, is much faster.
   */
  trace(document: Document, entries?: readonly number[]): TracedFeature[] {
    const passage = this.prepare(document);
    const notes = new TraceNotes(originalOffsets(passage), entries);
    this.writer.reset(notes.take);
    this.write(passage);
    const { bounds, keys, values } = this.writer.rows(this.packs.length);
    let index = 0;
    return Array.from(entries ?? values.keys(), (entry, place): TracedFeature => {
      while (entry >= bounds[index + 1]) index++;
      const { id, features } = this.packs[index];
      const key = [keys[2 * entry], keys[2 * entry + 1]] as const;
      const name =
        features[entry - bounds[index]]?.name ?? notes.names[place] ?? `#${key[0] >>> 0}-${key[1] >>> 0}`;
      return { pack: id, name, value: values[entry], key, spans: notes.spans[place] ?? [] };
    });
  }

  private write(passage: Passage): void {
    for (const pack of this.packs) {
      this.writer.beginSegment(pack.salt, pack.denseKeys);
      try {
        const result: unknown = pack.extractor.extract(passage, this.writer);
        if (result instanceof Promise)
          throw new Error('its "extract" is async. Do what must wait in "load".');
        if (!this.writer.endSegment()) {
          throw new InputError(
            `The pack "${pack.id}" gave a value that is not finite for document ${passage.document.id}.`,
          );
        }
      } catch (error) {
        if (isInputError(error)) throw error;
        throw new Error(
          `The pack "${pack.id}" failed on document ${passage.document.id}: ${messageOf(error)}`,
          { cause: error },
        );
      }
    }
  }
}

function describePack(definition: FeaturePack, extractor: PackExtractor): LoadedPack {
  if (typeof extractor?.extract !== 'function')
    throw new InputError(
      `The pack "${definition.id}" must give { extract(passage, sink) { … } } from "load".`,
    );
  const [salt] = hashString(definition.id);
  const features = extractor.features ?? [];
  if (new Set(features.map(({ name }) => name)).size < features.length) {
    throw new InputError(`The pack "${definition.id}" lists two features with one name.`);
  }
  const denseKeys = features.flatMap(({ name }) => {
    const [high, low] = hashString(name);
    return [high ^ salt, low];
  });
  return {
    id: definition.id,
    dense: extractor.features !== undefined,
    definition,
    features,
    minCount: extractor.minCount ?? 0,
    extractor,
    salt,
    denseKeys: Int32Array.from(denseKeys),
  };
}

export async function createExtractor(spec: ExtractionSpec, registry: Registry): Promise<Extractor> {
  const definitions = await Promise.all(spec.features.map(({ id }) => registry.get('packs', id)));
  const code = spec.language ?? definitions.find((pack) => pack.language)?.language;
  const foreign = definitions.find((pack) => pack.language && pack.language !== code);
  if (foreign) {
    throw new InputError(
      `The pack "${foreign.id}" is for the language "${foreign.language}", and the text is in "${code}". ` +
        'Choose other packs, or name the language with --language.',
    );
  }
  const needsLanguage = spec.masks?.length || definitions.some((pack) => pack.language || pack.usesLanguage);
  const context = createPackContext(
    code && needsLanguage ? await registry.find('languages', code) : undefined,
  );
  const packs: LoadedPack[] = [];
  for (const [index, definition] of definitions.entries()) {
    const options = parseOptions(definition, spec.features[index].options);
    packs.push(describePack(definition, await definition.load(options, context)));
  }
  return new Extractor(packs, await loadPreparer(context, spec.masks), context.language);
}
