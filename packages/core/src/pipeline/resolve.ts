import type { Configurable } from '../contracts/component.js';
import type { Learner } from '../contracts/learning.js';
import type {
  PipelineSpec,
  PresetContext,
  Step,
  StepOptions,
  VocabularyOptions,
} from '../contracts/pipeline.js';
import { InputError } from '../errors.js';
import { assertKnownOptions, parseOptions } from '../options.js';
import type { Registry } from '../registry.js';

/** A pipeline as a user asks for it. All of it is optional. */
export interface PipelineRequest extends Partial<Pick<PipelineSpec, 'weighting' | 'threshold'>> {
  readonly preset?: string;
  readonly language?: string;
  readonly features?: readonly string[];
  readonly masks?: readonly string[];
  readonly transforms?: readonly string[];
  readonly learner?: string;
  /** Options by the id of a pack, a transform or the learner, or under `vocabulary`. */
  readonly options?: Readonly<Record<string, StepOptions>>;
}

export type PipelineUse = Omit<PresetContext, 'languagePacks'>;

const DEFAULT_CAPACITY = 2 ** 20;

function defaultsFor(learner: Learner): Omit<PipelineSpec, 'features' | 'learner'> {
  const scale = { id: 'scale', options: { method: learner.needsNonNegative ? 'range' : 'standard' } };
  return 'fit' in learner
    ? {
        vocabulary: { minAuthors: 'auto', capacity: DEFAULT_CAPACITY },
        transforms: [{ id: 'tfidf' }, scale],
        weighting: 'authors',
        threshold: 'validated',
      }
    : {
        vocabulary: { minAuthors: 1, capacity: DEFAULT_CAPACITY },
        transforms: [scale],
        weighting: 'documents',
        threshold: 'learner',
      };
}

function resolveVocabulary(base: VocabularyOptions, given: StepOptions = {}): VocabularyOptions {
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(base, name)) {
      throw new InputError(
        `"vocabulary" has no option "${name}". Its options: ${Object.keys(base).join(', ')}.`,
      );
    }
    if (!(Number.isInteger(value) && Number(value) > 0) && !(name === 'minAuthors' && value === 'auto')) {
      throw new InputError(
        `vocabulary.${name} cannot be ${JSON.stringify(value)}: give a whole number from 1.`,
      );
    }
  }
  return { ...base, ...given };
}

async function baseFor(
  request: PipelineRequest,
  use: PipelineUse,
  registry: Registry,
): Promise<Partial<PipelineSpec>> {
  if (request.features && request.learner && !request.preset) return {};
  const preset = await registry.get('presets', request.preset ?? 'default');
  const code = request.language ?? preset.language;
  const language = code && !request.features ? await registry.find('languages', code) : undefined;
  const base = {
    language: code,
    ...preset.pipeline({ ...use, languagePacks: language ? language.packs : [] }),
  };
  // A learner that the user names gets the settings that suit it, not those made for the default one.
  return request.preset || !request.learner ? base : { features: base.features };
}

/** Refuses unknown ids, which needs no corpus. The rest of a request can depend on the corpus's language. */
export async function checkRequest(request: PipelineRequest, registry: Registry): Promise<void> {
  const { preset, learner, features = [], transforms = [], options = {} } = request;
  if (preset) await registry.get('presets', preset);
  if (learner) await registry.get('learners', learner);
  for (const id of features) await registry.get('packs', id);
  for (const id of transforms) await registry.get('transforms', id);
  for (const [id, given] of Object.entries(options)) {
    const kind = (['packs', 'transforms', 'learners'] as const).find((one) => registry.packageOf(one, id));
    if (kind) assertKnownOptions(await registry.get(kind, id), given);
    else if (id !== 'vocabulary') {
      throw new InputError(
        `An option is set for "${id}", and no plugin has that id. See "stylome plugins list".`,
      );
    }
  }
}

/** Fills in a request from its preset and its learner's needs, and checks every option. */
export async function resolvePipeline(
  request: PipelineRequest,
  use: PipelineUse,
  registry: Registry,
): Promise<PipelineSpec> {
  const base = await baseFor(request, use, registry);
  const given = new Map(Object.entries(request.options ?? {}));
  const choose = (ids: readonly string[] | undefined, steps: readonly Step[] = []): readonly Step[] =>
    ids ? [...new Set(ids)].map((id) => steps.find((step) => step.id === id) ?? { id }) : steps;
  const resolve = (component: Configurable<unknown>, step: Step): Step => ({
    id: step.id,
    options: parseOptions(component, { ...step.options, ...given.get(step.id) }) as StepOptions,
  });
  const resolveAll = (kind: 'packs' | 'transforms', steps: readonly Step[]): Promise<Step[]> =>
    Promise.all(steps.map(async (step) => resolve(await registry.get(kind, step.id), step)));

  const [learnerStep] = choose(
    request.learner ? [request.learner] : undefined,
    base.learner ? [base.learner] : [],
  );
  const learner = await registry.get('learners', learnerStep.id);
  const settings = { ...defaultsFor(learner), ...base };
  const spec: PipelineSpec = {
    language: request.language ?? base.language,
    masks: request.masks ?? base.masks ?? [],
    features: await resolveAll('packs', choose(request.features, base.features)),
    vocabulary: resolveVocabulary(settings.vocabulary, given.get('vocabulary')),
    transforms: await resolveAll('transforms', choose(request.transforms, settings.transforms)),
    learner: resolve(learner, learnerStep),
    weighting: request.weighting ?? settings.weighting,
    threshold: request.threshold ?? settings.threshold,
  };
  if (spec.features.length === 0)
    throw new InputError('The pipeline has no features. Name a pack with --features.');
  const ids = [...spec.features, ...spec.transforms, spec.learner].map(({ id }) => id).concat('vocabulary');
  const stray = [...given.keys()].find((id) => !ids.includes(id));
  if (stray)
    throw new InputError(
      `An option is set for "${stray}", which this pipeline does not use. It uses: ${ids.join(', ')}.`,
    );
  return spec;
}
