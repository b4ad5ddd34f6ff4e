import {
  COMPONENT_KINDS,
  type ComponentKind,
  type Configurable,
  createExtractor,
  type FeatureDefinition,
  InputError,
  isInputError,
  type Registry,
} from '@stylome/core';
import { printable, printLines, table } from '@stylome/terminal';
import { openRuntime } from '@stylome/presets/runtime';
import type { RuntimeFlags } from '../options.js';

interface OptionSummary {
  readonly name: string;
  readonly default?: unknown;
  readonly choices?: readonly unknown[];
  readonly description?: string;
}

interface Details {
  readonly kind: ComponentKind;
  readonly id: string;
  readonly description: string;
  readonly package?: string;
  readonly options: readonly OptionSummary[];
  readonly features?: readonly FeatureDefinition[];
  /** A language's packs and masks, or why a pack's features cannot be listed. */
  readonly notes?: readonly string[];
}

function optionsOf({ options }: Configurable<unknown>): OptionSummary[] {
  const properties = options?.toJSONSchema({ io: 'input', unrepresentable: 'any' }).properties ?? {};
  return Object.entries(properties).map(([name, schema]) =>
    typeof schema === 'boolean'
      ? { name }
      : { name, default: schema.default, choices: schema.enum, description: schema.description },
  );
}

async function packDetails(id: string, registry: Registry): Promise<Partial<Details>> {
  try {
    const [{ dense, features }] = (await createExtractor({ features: [{ id }] }, registry)).packs;
    return dense ? { features } : { notes: ['Its features depend on the texts: see "stylome features".'] };
  } catch (error) {
    if (isInputError(error)) return { notes: [error.message] };
    throw error;
  }
}

async function languageDetails(id: string, registry: Registry): Promise<Partial<Details>> {
  const { packs, masks = [] } = await registry.get('languages', id);
  const maskNotes = masks.map((mask) => `Mask ${mask.id}: ${mask.description}`);
  return { notes: [`Default packs: ${packs.join(', ') || 'none'}`, ...maskNotes] };
}

async function detailsOf(kind: ComponentKind, id: string, registry: Registry): Promise<Details> {
  const component = await registry.get(kind, id);
  return {
    kind,
    id,
    description: component.description,
    package: registry.packageOf(kind, id),
    options: optionsOf(component),
    ...(kind === 'packs' && (await packDetails(id, registry))),
    ...(kind === 'languages' && (await languageDetails(id, registry))),
  };
}

function detailLines({
  id,
  description,
  package: name,
  options,
  features = [],
  notes = [],
}: Details): string[] {
  const optionRows = options.map((option) => [
    `${id}.${option.name}`,
    JSON.stringify(option.default),
    [option.description, option.choices && `(${option.choices.join(', ')})`].filter(Boolean).join(' '),
  ]);
  const sections = [
    [`${id} (${name}): ${description}`].map(printable),
    options.length > 0 ? table(['Option', 'Default', 'What it does'], optionRows) : [],
    features.length > 0
      ? table(
          [`Feature (${features.length})`, 'Definition'],
          features.map((one) => [one.name, one.definition]),
        )
      : [],
    notes.map(printable),
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? [...lines, ''] : []));
}

async function showPlugin(id: string, registry: Registry, json = false): Promise<void> {
  const kinds = COMPONENT_KINDS.filter((kind) => registry.packageOf(kind, id) !== undefined);
  if (kinds.length === 0) {
    throw new InputError(
      `No plugin has the id "${id}". See "stylome plugins list", or add one with --plugin.`,
    );
  }
  const details = await Promise.all(kinds.map((kind) => detailsOf(kind, id, registry)));
  await printLines(json ? [JSON.stringify(details)] : details.flatMap(detailLines).slice(0, -1));
}

export async function listPlugins(only: string | undefined, flags: RuntimeFlags): Promise<void> {
  const { registry } = await openRuntime(flags);
  if (only !== undefined) return showPlugin(only, registry, flags.json);
  const listed = await Promise.all(
    COMPONENT_KINDS.flatMap((kind) =>
      registry
        .ids(kind)
        .map(async (id) => ({ kind, id, description: (await registry.get(kind, id)).description })),
    ),
  );
  await printLines(
    flags.json ? [JSON.stringify(listed)] : table(['Kind', 'Id', 'What it is'], listed.map(Object.values)),
  );
}
