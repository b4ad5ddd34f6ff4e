import type { FittedTransform, Scorer } from '../contracts/learning.js';
import { createExtractor, type Extractor } from '../features/extractor.js';
import { FeatureSpace } from '../features/feature-space.js';
import type { KeyedRows } from '../features/row-writer.js';
import { parseOptions } from '../options.js';
import { padScores } from '../pipeline/fit.js';
import type { Registry } from '../registry.js';
import type { Model } from './model.js';
import { assertPluginsPresent, assertSameFeatures } from './plugin-uses.js';

/** A pipeline that is ready to take documents. */
export interface LivePipeline {
  readonly extractor: Extractor;
  readonly space: FeatureSpace;
  readonly transforms: readonly FittedTransform[];
  readonly scorer: Scorer;
}

/** The scores of one row of the pipeline's extractor, and whether the model knew none of its features. */
export function scoreExtracted(
  { space, transforms, scorer }: LivePipeline,
  rows: KeyedRows,
  row: number,
  classCount: number,
): { scores: number[]; nothingKnown: boolean } {
  const vector = space.vector(rows, row);
  const nothingKnown = vector.end === 0;
  for (const transform of transforms) transform.apply(vector);
  return { scores: padScores(scorer.score(vector), classCount), nothingKnown };
}

/** Uses only the plugins in the registry, and refuses any that would now give other features. */
export async function restorePipeline(model: Model, registry: Registry): Promise<LivePipeline> {
  const { spec } = model;
  assertPluginsPresent(model, registry);
  const [extractor, learner, transforms] = await Promise.all([
    createExtractor(spec, registry),
    registry.get('learners', spec.learner.id),
    Promise.all(spec.transforms.map(({ id }) => registry.get('transforms', id))),
  ]);
  assertSameFeatures(model, extractor);
  const space = new FeatureSpace(extractor.packs, model);
  return {
    extractor,
    space,
    transforms: transforms.map((transform, index) =>
      transform.restore(
        model.transforms[index],
        parseOptions(transform, spec.transforms[index].options),
        space,
      ),
    ),
    scorer: learner.restore(model.learner, parseOptions(learner, spec.learner.options)),
  };
}
