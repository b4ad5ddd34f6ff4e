import {
  type ColumnLayout,
  type Extractor,
  FeatureSpace,
  type FittedTransform,
  InputError,
  type KeyedRows,
  KeyTable,
  type LivePipeline,
  type OnlineLearner,
  type OnlineScorer,
  type PipelineSpec,
  parseOptions,
  type Registry,
  type Step,
  withCapacity,
} from '@stylome/core';

export async function onlineLearner(id: string, registry: Registry): Promise<OnlineLearner> {
  const learner = await registry.get('learners', id);
  if (!('start' in learner)) {
    throw new InputError(
      `The learner "${learner.id}" needs the whole corpus at once. Use "stylome train", or an online learner such as online-logistic.`,
    );
  }
  return learner;
}

export async function startLearner({ id, options }: Step, registry: Registry): Promise<OnlineScorer> {
  const learner = await onlineLearner(id, registry);
  return learner.start(parseOptions(learner, options));
}

/** Transforms with running statistics. It refuses a pipeline that cannot run on a stream. */
export async function startTransforms(
  spec: PipelineSpec,
  layout: ColumnLayout,
  registry: Registry,
): Promise<FittedTransform[]> {
  await onlineLearner(spec.learner.id, registry);
  if (spec.vocabulary.minAuthors !== 1) {
    throw new InputError(
      'A stream cannot count authors in advance, so vocabulary.minAuthors must be 1. Use "stylome train".',
    );
  }
  return Promise.all(
    spec.transforms.map(async ({ id, options }) => {
      const transform = await registry.get('transforms', id);
      if (!transform.start)
        throw new InputError(`The transform "${id}" needs the whole corpus at once. Use "stylome train".`);
      return transform.start(parseOptions(transform, options), layout);
    }),
  );
}

/** A pipeline that has learned nothing yet. */
export async function startPipeline(
  spec: PipelineSpec,
  extractor: Extractor,
  registry: Registry,
): Promise<LivePipeline> {
  const space = new FeatureSpace(extractor.packs);
  const transforms = await startTransforms(spec, space, registry);
  return { extractor, space, transforms, scorer: await startLearner(spec.learner, registry) };
}

const MOST_COUNTED = 2 ** 22;

/** The label-blind first pass that a minimum count needs: it gives a column to each feature that reaches it. */
export class FrequentFeatures {
  private readonly pipeline: Pick<LivePipeline, 'extractor' | 'space'>;
  private readonly seen = new KeyTable();
  private counts: Float64Array = new Float64Array(1024);

  constructor(pipeline: Pick<LivePipeline, 'extractor' | 'space'>) {
    this.pipeline = pipeline;
  }

  add({ bounds, keys, values, packCount }: KeyedRows): void {
    const { extractor, space } = this.pipeline;
    for (let segment = 0; segment + 1 < bounds.length; segment++) {
      const { minCount, dense } = extractor.packs[segment % packCount];
      if (minCount === 0 || dense) continue;
      for (let entry = bounds[segment]; entry < bounds[segment + 1]; entry++) {
        const [high, low] = [keys[2 * entry], keys[2 * entry + 1]];
        const id = this.seen.size < MOST_COUNTED ? this.seen.intern(high, low) : this.seen.find(high, low);
        if (id < 0) continue;
        this.counts = withCapacity(this.counts, id + 1);
        const before = this.counts[id];
        this.counts[id] += values[entry];
        if (before < minCount && this.counts[id] >= minCount) space.add(high, low, segment % packCount);
      }
    }
  }
}
