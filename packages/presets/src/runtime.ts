import type { Plugin } from '@stylome/core';
import { configuredPlugins, locatePlugin, mergeSources, type PluginSource, Runtime } from '@stylome/node';
import { builtInSources } from './catalogue.js';

export interface RuntimeSettings {
  /** Besides the built-in ones: packages, paths, or plugin objects. An object keeps all work on this thread. */
  readonly plugins?: readonly (string | Plugin | PluginSource)[];
  readonly workers?: number;
}

/** A runtime with the built-in plugins and the user's. Close it when the work is done. */
export async function createRuntime({ plugins = [], workers }: RuntimeSettings = {}): Promise<Runtime> {
  const given = await Promise.all(
    plugins.map(async (plugin) => (typeof plugin === 'string' ? locatePlugin(plugin) : plugin)),
  );
  return new Runtime({
    sources: mergeSources([...builtInSources(), ...given.filter((plugin) => 'url' in plugin)]),
    plugins: given.filter((plugin): plugin is Plugin => !('url' in plugin)),
    workers,
  });
}

/** A command's runtime: it also has the plugins of a config file, by default the working folder's. */
export async function openRuntime(flags: {
  readonly plugin?: readonly string[];
  readonly config?: string;
  readonly workers?: number;
}): Promise<Runtime> {
  const { plugin = [], config, workers } = flags;
  return createRuntime({ plugins: [...(await configuredPlugins(config)), ...plugin], workers });
}

export async function withRuntime<Result>(
  settings: RuntimeSettings,
  work: (runtime: Runtime) => Promise<Result>,
): Promise<Result> {
  const runtime = await createRuntime(settings);
  try {
    return await work(runtime);
  } finally {
    await runtime.close();
  }
}
