import { InputError, matchNames, type PipelineSpec } from '@stylome/core';
import { type Lab, type Planned, runAll } from '../lab.js';
import type { AblationStudy, AblationVariant, Subject } from '../results.js';
import type { StudyEntry } from '../schema.js';

type Variant = Pick<AblationVariant, 'mode' | 'group'> & { readonly spec: PipelineSpec };

/** The pipeline with only, or without, these packs and dense features. */
function reduced(
  spec: PipelineSpec,
  denseNames: readonly string[],
  members: readonly string[],
  only: boolean,
): PipelineSpec {
  const packs = spec.features.map(({ id }) => id);
  const patterns = members.filter((member) => !packs.includes(member));
  const stray = patterns.find((pattern) => !/[:*]/.test(pattern));
  if (stray)
    throw new InputError(
      `A group has "${stray}", which is no pack of this pipeline. It has: ${packs.join(', ')}.`,
    );
  const matched = matchNames(patterns, denseNames, 'A group');
  const namesIn = (pack: string): string[] => denseNames.filter((name) => name.startsWith(`${pack}:`));
  const named = new Set(denseNames.filter((_, column) => matched[column]));
  const stays = (pack: string, name = ''): boolean => (members.includes(pack) || named.has(name)) === only;
  const features = spec.features.filter(({ id }) =>
    namesIn(id).length > 0 ? namesIn(id).some((name) => stays(id, name)) : stays(id),
  );
  const drop = features.flatMap(({ id }) => namesIn(id).filter((name) => !stays(id, name)));
  const selection = drop.length > 0 ? [{ id: 'select-features', options: { drop } }] : [];
  return { ...spec, features, transforms: [...selection, ...spec.transforms] };
}

export async function planAblation(
  lab: Lab,
  study: StudyEntry<'ablation'>,
  subject: Subject,
): Promise<Planned<AblationStudy>> {
  const { protocol, modes } = study;
  const spec = await lab.pipeline(subject, protocol);
  const { names } = await lab.layoutOf(spec);
  const groups = study.groups
    ? Object.entries(study.groups)
    : spec.features.map(({ id }) => [id, [id]] as const);
  const variants: Variant[] = [
    { mode: 'all' as const, group: null, spec },
    ...modes.flatMap((mode) =>
      groups.map(([group, members]) => ({
        mode,
        group,
        spec: reduced(spec, names, members, mode === 'only'),
      })),
    ),
  ].filter((variant) => variant.spec.features.length > 0);
  const planned = variants.map((variant) =>
    lab.plan([subject.corpus], 'score', { protocol, spec: variant.spec }),
  );
  return async () => {
    const scored = await runAll(planned);
    return {
      study: 'ablation',
      ...subject,
      variants: variants.map(({ mode, group }, place) => ({
        mode,
        group,
        ...scored[place].measured,
        difference: mode === 'all' ? null : lab.difference(scored[place], scored[0]),
      })),
    };
  };
}
