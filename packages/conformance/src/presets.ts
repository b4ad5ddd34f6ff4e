import { createExtractor, type PipelineUse, type Preset, resolvePipeline } from '@stylome/core';
import { type Checks, ensure, ensureSame, orRefusal, type Setting } from './check.js';

const USES: readonly PipelineUse[] = [{ streaming: false }, { streaming: true }];

export function presetChecks(preset: Preset, { registry, samples }: Setting): Checks {
  const describe = (use: PipelineUse): Promise<unknown> =>
    orRefusal(() => preset.pipeline({ ...use, languagePacks: [] }));
  return {
    async determinism() {
      for (const use of USES) ensureSame(await describe(use), await describe(use), 'A second call differs');
    },
    /** A preset may refuse a use itself. What it does describe must load. */
    async 'ids and options'() {
      const described = await Promise.all(USES.map(describe));
      const uses = USES.filter((_, index) => described[index]);
      ensure(uses.length > 0, 'It refuses every use');
      for (const use of uses) {
        const { features } = preset.pipeline({ ...use, languagePacks: [] });
        const given = Object.entries(samples.options ?? {}).filter(([id]) =>
          features.some((step) => step.id === id),
        );
        const spec = await resolvePipeline(
          { preset: preset.id, options: Object.fromEntries(given) },
          use,
          registry,
        );
        await createExtractor(spec, registry);
      }
    },
  };
}
