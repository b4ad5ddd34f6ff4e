import { CONTRACT_VERSION, type ComponentKind, type Plugin } from './contracts/plugin.js';
import { InputError } from './errors.js';

type Members = Readonly<Record<string, string>>;

/** For each kind: what one is called, and the members that it needs. `a|b` means either. */
export const KINDS: Readonly<Record<ComponentKind, { readonly noun: string; readonly members: Members }>> = {
  languages: {
    noun: 'language',
    members: { functionWords: 'object', abbreviations: 'object', packs: 'object' },
  },
  packs: { noun: 'feature pack', members: { version: 'number', load: 'function' } },
  transforms: { noun: 'transform', members: { fit: 'function', restore: 'function' } },
  learners: { noun: 'learner', members: { 'fit|start': 'function', restore: 'function' } },
  readers: { noun: 'reader', members: { accepts: 'function', read: 'function' } },
  presets: { noun: 'preset', members: { pipeline: 'function' } },
};

export const COMPONENT_KINDS = Object.keys(KINDS) as readonly ComponentKind[];

function componentFault(kind: ComponentKind, component: Record<string, unknown> | null): string | undefined {
  const { noun, members } = KINDS[kind];
  const which = typeof component?.id === 'string' ? `its ${noun} "${component.id}"` : `one of its ${kind}`;
  if (component?.options && !('safeParse' in Object(component.options)))
    return `${which} must have a zod schema as its "options", such as z.strictObject({ size: z.int().default(3) })`;
  for (const [names, type] of Object.entries({ id: 'string', description: 'string', ...members })) {
    if (names.split('|').some((name) => typeof component?.[name] === type)) continue;
    return `${which} needs the ${type} "${names.replace('|', '" or "')}"`;
  }
  return undefined;
}

function pluginFault(plugin: Record<string, unknown> | undefined): string | undefined {
  if (typeof plugin?.name !== 'string' || typeof plugin.contract !== 'number') {
    return `its default export must be an object like { name, contract: ${CONTRACT_VERSION}, packs: [...] }`;
  }
  if (plugin.contract !== CONTRACT_VERSION) {
    const outdated = plugin.contract > CONTRACT_VERSION ? 'Stylome' : 'the plugin';
    return `it is written for contract ${plugin.contract}, and this Stylome has contract ${CONTRACT_VERSION}. Update ${outdated}`;
  }
  const kinds = COMPONENT_KINDS.filter((kind) => plugin[kind] !== undefined);
  if (kinds.length === 0) return `it has none of ${COMPONENT_KINDS.join(', ')}`;
  return kinds
    .flatMap((kind) => {
      const components = plugin[kind];
      return Array.isArray(components)
        ? components.map((one) => componentFault(kind, one))
        : `"${kind}" must be an array`;
    })
    .find((fault) => fault !== undefined);
}

/** `origin` is what the user called the plugin. */
export function assertPlugin(value: unknown, origin: string): asserts value is Plugin {
  const fault = pluginFault(value as Record<string, unknown> | undefined);
  if (fault) throw new InputError(`The plugin ${origin} cannot be used: ${fault}.`);
}
