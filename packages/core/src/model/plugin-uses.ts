import type { PipelineSpec } from '../contracts/pipeline.js';
import type { ComponentKind } from '../contracts/plugin.js';
import { InputError } from '../errors.js';
import type { Extractor } from '../features/extractor.js';
import type { Registry } from '../registry.js';
import { combineHashes } from '../text/hash.js';
import { TOKENISER_VERSION } from '../text/tokens.js';
import type { Model, PluginUse } from './model.js';

// Saved models depend on this text: never change it.
const PROBE =
  "Dear Sam,\n\nI don't think that we were very happy, but she's sure of it! Why not pay $12.50 (or more)?\n" +
  'Вчера я пришла домой, и мы очень радовались новой книге. Он не хотел грустить, читая её.\n' +
  'Estoy cansada, pero la casa de mi hermano es muy bonita. Der Hund und die Katze sont dans le jardin. 你好。';

/** For each pack, a hash of its output on a fixed text, which catches a change made with no new version. */
function fingerprints(extractor: Extractor): string[] {
  const { bounds, keys, values } = extractor.extract([{ id: 'probe', text: PROBE, sentences: [] }]);
  return extractor.packs.map((_, pack) => {
    let hash = 0;
    for (let entry = bounds[pack]; entry < bounds[pack + 1]; entry++) {
      // A sum, so that order does not count; rounded, because engines differ in their last bits.
      const value = Math.round(values[entry] * 1000) | 0;
      hash = (hash + combineHashes(combineHashes(keys[2 * entry], value), keys[2 * entry + 1])) | 0;
    }
    return (hash >>> 0).toString(16);
  });
}

export function pluginUses(spec: PipelineSpec, extractor: Extractor, registry: Registry): PluginUse[] {
  const use = (kind: ComponentKind, id: string): PluginUse => ({
    kind,
    id,
    package: registry.packageOf(kind, id) ?? '',
  });
  const prints = fingerprints(extractor);
  return [
    ...(extractor.language ? [use('languages', extractor.language.id)] : []),
    ...extractor.packs.map(({ id, definition }, index) => ({
      ...use('packs', id),
      version: definition.version,
      fingerprint: prints[index],
    })),
    ...spec.transforms.map(({ id }) => use('transforms', id)),
    use('learners', spec.learner.id),
  ];
}

export function assertPluginsPresent(model: Model, registry: Registry): void {
  const missing = model.plugins.find(({ kind, id }) => registry.packageOf(kind, id) === undefined);
  if (missing) {
    throw new InputError(
      `The model needs "${missing.id}" from the plugin ${missing.package}. ` +
        `Install it (npm install ${missing.package}) and name it (--plugin ${missing.package}).`,
    );
  }
}

export function assertSameFeatures(model: Model, extractor: Extractor): void {
  if (model.tokeniserVersion !== TOKENISER_VERSION) {
    throw new InputError(
      `The model was made with tokeniser ${model.tokeniserVersion}, and this Stylome has ${TOKENISER_VERSION}. Update Stylome.`,
    );
  }
  const prints = fingerprints(extractor);
  const saved = model.plugins.filter(({ kind }) => kind === 'packs');
  for (const [index, { id, definition }] of extractor.packs.entries()) {
    const { version, fingerprint, package: name } = saved[index];
    if (version === definition.version && fingerprint === prints[index]) continue;
    const change =
      version === definition.version ? '' : ` (version ${version} then, ${definition.version} now)`;
    throw new InputError(
      `The pack "${id}" now computes different features than when the model was trained${change}. ` +
        `Train the model again, or install the release of ${name} that it was trained with.`,
    );
  }
}
