import { checkPlugin } from '@stylome/conformance';
import type { Plugin } from '@stylome/core';
import { locatePlugin } from '@stylome/node';
import { printable, printLines } from '@stylome/terminal';
import { openRuntime } from '@stylome/presets/runtime';
import type { RuntimeFlags } from '../options.js';

export async function checkPackage(specifier: string, flags: RuntimeFlags): Promise<void> {
  const known = (await openRuntime(flags)).sources.find(({ name }) => name === specifier);
  const { name, url } = known ?? (await locatePlugin(specifier));
  // Loading it beside the others shows an id that is already taken.
  const { registry } = await openRuntime({
    ...flags,
    plugin: [...(flags.plugin ?? []), ...(known ? [] : [specifier])],
  });
  const { default: plugin } = (await import(url)) as { default: Plugin };
  const results = await checkPlugin(plugin, { plugins: registry });
  const [passed, failed, skipped] = ['passed', 'failed', 'skipped'].map((status) =>
    results.filter((result) => result.status === status),
  );
  if (failed.length > 0) process.exitCode = 1;
  const lines = [
    ...[...skipped, ...failed].map(
      ({ status, id, check, message }) => `${status.toUpperCase()} ${id}, ${check}: ${message}`,
    ),
    `${name}: ${passed.length} checks passed, ${failed.length} failed, ${skipped.length} skipped.`,
  ];
  await printLines(flags.json ? [JSON.stringify(results)] : lines.map(printable));
}
