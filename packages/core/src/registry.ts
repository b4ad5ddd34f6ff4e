import type { ComponentKind, Components, Plugin } from './contracts/plugin.js';
import { InputError } from './errors.js';
import { assertPlugin, COMPONENT_KINDS, KINDS } from './plugin-shape.js';

export type ProvidedIds = { readonly [Kind in ComponentKind]?: readonly string[] };

/** A plugin that is imported only when one of its ids is asked for. */
export interface LazyPlugin {
  readonly name: string;
  readonly provides: ProvidedIds;
  load(): Promise<unknown>;
}

export function providedIds(plugin: Plugin): ProvidedIds {
  const kinds = COMPONENT_KINDS.filter((kind) => plugin[kind]);
  return Object.fromEntries(kinds.map((kind) => [kind, plugin[kind]?.map(({ id }) => id)]));
}

/** The plugins that one job may use, by kind and id. */
export class Registry {
  private readonly owners = new Map(COMPONENT_KINDS.map((kind) => [kind, new Map<string, LazyPlugin>()]));

  constructor(plugins: readonly Plugin[] = []) {
    for (const plugin of plugins) this.add(plugin);
  }

  add(plugin: Plugin): void {
    assertPlugin(plugin, plugin?.name ?? 'that was given');
    this.addLazy({ name: plugin.name, provides: providedIds(plugin), load: () => Promise.resolve(plugin) });
  }

  addLazy(plugin: LazyPlugin): void {
    for (const [kind, owners] of this.owners) {
      for (const id of plugin.provides[kind] ?? []) {
        const owner = owners.get(id);
        if (owner) {
          throw new InputError(
            `The plugin ${plugin.name} has the ${KINDS[kind].noun} "${id}", and so has ${owner.name}. Give it another id.`,
          );
        }
        owners.set(id, plugin);
      }
    }
  }

  ids(kind: ComponentKind): string[] {
    return [...(this.owners.get(kind)?.keys() ?? [])];
  }

  /** The name of the package that has this id. */
  packageOf(kind: ComponentKind, id: string): string | undefined {
    return this.owners.get(kind)?.get(id)?.name;
  }

  async find<Kind extends ComponentKind>(kind: Kind, id: string): Promise<Components[Kind] | undefined> {
    const owner = this.owners.get(kind)?.get(id);
    if (!owner) return undefined;
    const plugin = await owner.load();
    assertPlugin(plugin, owner.name);
    return (plugin[kind] as readonly Components[Kind][] | undefined)?.find(
      (component) => component.id === id,
    );
  }

  async get<Kind extends ComponentKind>(kind: Kind, id: string): Promise<Components[Kind]> {
    const component = await this.find(kind, id);
    if (component) return component;
    throw new InputError(
      `There is no ${KINDS[kind].noun} "${id}". Choose from: ${this.ids(kind).join(', ') || '(none)'}; ` +
        'or add the plugin that has it with --plugin.',
    );
  }
}
