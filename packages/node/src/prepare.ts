import {
  checkRequest,
  type Extractor,
  fieldOf,
  InputError,
  type PipelineRequest,
  type PipelineSpec,
  type Registry,
  resolvePipeline,
} from '@stylome/core';
import { languageOf, namedLanguage } from './language.js';
import type { Runtime } from './runtime.js';
import { isLive, openSource, type Sampled, type Source, type SourceHooks, sampleBatches } from './source.js';
import { extractorFor } from './tasks.js';

export const DEFAULT_LABEL = 'gender';

export interface Prepared extends Sampled {
  readonly spec: PipelineSpec;
  readonly extractor: Extractor;
}

export interface PrepareOptions extends SourceHooks {
  readonly streaming?: boolean;
  /** Find the language even if no pack needs it, as for a model. */
  readonly wantsLanguage?: boolean;
}

async function needsLanguage({ features, masks }: PipelineRequest, registry: Registry): Promise<boolean> {
  if (!features || masks?.length) return true;
  const packs = await Promise.all(features.map((id) => registry.get('packs', id)));
  return packs.some((pack) => pack.usesLanguage || pack.language);
}

/** Opens a source and settles the pipeline for it, which may depend on the language of its first documents. */
export async function prepare(
  runtime: Runtime,
  source: Source,
  request: PipelineRequest,
  options: PrepareOptions = {},
): Promise<Prepared> {
  const { registry } = runtime;
  const { streaming = false, wantsLanguage = true } = options;
  const named = request.language && namedLanguage(request.language, registry);
  // Sorting, or preparing mail, reads the whole corpus before the first document appears.
  await checkRequest(request, registry);
  const sampled = await sampleBatches(
    runtime,
    openSource(runtime, source, options),
    streaming && isLive(source),
  );
  const detect = async (): Promise<string | undefined> =>
    wantsLanguage || (await needsLanguage(request, registry))
      ? languageOf(sampled.documents, sampled.excerpts, registry)
      : undefined;
  const language = named || (await detect());
  const spec = await resolvePipeline({ ...request, language }, { streaming }, registry);
  return { ...sampled, spec, extractor: await extractorFor(spec, registry) };
}

/** Says which fields there are, when none of the documents had the label. */
export function missingLabel(
  { documents }: Pick<Sampled, 'documents'>,
  label: string,
): InputError | undefined {
  if (documents.length === 0 || documents.some((document) => fieldOf(document, label) !== undefined))
    return undefined;
  const fields = [...new Set(documents.flatMap(({ meta = {} }) => Object.keys(meta)))].slice(0, 20);
  const found =
    fields.length > 0
      ? `Besides the text, id and author there are: ${fields.join(', ')}.`
      : 'There are no other fields.';
  return new InputError(
    `No document has a value for "${label}". ${found} Name the label with --label, or give a table with --labels.`,
  );
}
