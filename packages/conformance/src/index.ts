import {
  assertPlugin,
  COMPONENT_KINDS,
  type ComponentKind,
  type Components,
  messageOf,
  type Plugin,
  Registry,
  type Samples,
} from '@stylome/core';
import type { Check, Checks, Setting } from './check.js';
import { languageChecks } from './languages.js';
import { learnerChecks } from './learners.js';
import { packChecks } from './packs.js';
import { presetChecks } from './presets.js';
import { readerChecks } from './readers.js';
import { transformChecks } from './transforms.js';

export interface CheckOptions {
  /** The plugins that this one relies on. A registry may hold the plugin itself too. */
  readonly plugins?: Registry | readonly Plugin[];
  /** These replace the plugin's own `samples` of the same kind. */
  readonly samples?: Samples;
}

export interface CheckResult {
  readonly kind: ComponentKind;
  readonly id: string;
  readonly check: string;
  readonly status: 'passed' | 'failed' | 'skipped';
  /** Why it failed or was skipped. */
  readonly message?: string;
}

const SUITES: {
  readonly [Kind in ComponentKind]: (
    component: Components[Kind],
    setting: Setting,
  ) => Checks | Promise<Checks>;
} = {
  languages: languageChecks,
  packs: packChecks,
  transforms: transformChecks,
  learners: learnerChecks,
  readers: readerChecks,
  presets: presetChecks,
};

async function outcomeOf(check: Check): Promise<Pick<CheckResult, 'status' | 'message'>> {
  try {
    const outcome = await check();
    return outcome ? { status: 'skipped', message: outcome.skipped } : { status: 'passed' };
  } catch (error) {
    return { status: 'failed', message: messageOf(error) };
  }
}

/** The plugin, and then whatever the others have under other ids. */
function registryFor(plugin: Plugin, others: Registry): Registry {
  const registry = new Registry([plugin]);
  for (const kind of COMPONENT_KINDS) {
    for (const id of others.ids(kind).filter((one) => registry.packageOf(kind, one) === undefined)) {
      const name = others.packageOf(kind, id) ?? id;
      const load = async (): Promise<unknown> => ({
        name,
        contract: plugin.contract,
        [kind]: [await others.get(kind, id)],
      });
      registry.addLazy({ name, provides: { [kind]: [id] }, load });
    }
  }
  return registry;
}

function checksFor<Kind extends ComponentKind>(
  kind: Kind,
  component: Components[Kind],
  setting: Setting,
): Checks | Promise<Checks> {
  return SUITES[kind](component, setting);
}

/** Runs every check on each of the plugin's components. A plugin of the wrong shape throws an `InputError`. */
export async function checkPlugin(
  plugin: Plugin,
  { plugins = [], samples }: CheckOptions = {},
): Promise<CheckResult[]> {
  assertPlugin(plugin, plugin?.name ?? 'that was given');
  const registry = registryFor(plugin, 'packageOf' in plugins ? plugins : new Registry(plugins));
  const setting = { registry, samples: { ...plugin.samples, ...samples } };
  const results: CheckResult[] = [];
  for (const kind of COMPONENT_KINDS) {
    for (const component of plugin[kind] ?? []) {
      for (const [name, check] of Object.entries(await checksFor(kind, component, setting))) {
        results.push({ kind, id: component.id, check: name, ...(await outcomeOf(check)) });
      }
    }
  }
  return results;
}
