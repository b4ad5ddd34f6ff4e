import { isAbsolute, join, relative, sep } from 'node:path';
import { createRuntime } from '@stylome/presets/runtime';
import { type ScaffoldKind, scaffold, UNNAMED_LANGUAGE } from '@stylome/scaffold';
import { printable, printLines } from '@stylome/terminal';

interface NewFlags {
  readonly kind?: ScaffoldKind;
  readonly language?: string;
  readonly json?: boolean;
}

export async function newPlugin(name: string, { kind, language, json }: NewFlags): Promise<void> {
  const { registry } = await createRuntime();
  const made = await scaffold({ name, kind, language, registry });
  if (json) return printLines([JSON.stringify(made)]);
  const path = isAbsolute(name) ? made.folder : `.${sep}${relative('.', made.folder)}`;
  const unnamed = `The name gives no language, so put its ISO 639 code in place of "${UNNAMED_LANGUAGE}" in src/index.js.`;
  await printLines(
    [
      `Wrote the ${made.kind} "${made.id}" to ${path}.`,
      ...(made.id === UNNAMED_LANGUAGE ? [unnamed] : []),
      '',
      `1. Edit ${made.edit.map((file) => join(path, file)).join(' and ')}`,
      `2. stylome plugins check ${path}`,
      `3. stylome ${made.example} --plugin ${path}`,
    ].map(printable),
  );
}
