import { isInputError } from '@stylome/core';
import { workerData } from 'piscina';
import { createRegistry, type PluginSource } from './plugins.js';
import type { Task, TaskCall } from './task.js';

const registry = createRegistry(workerData as PluginSource[]);
const modules = new Map<string, Record<string, Task<unknown, unknown>>>();

export default async function runTask({ module, name, input }: TaskCall): Promise<unknown> {
  if (!modules.has(module))
    modules.set(module, (await import(module)) as Record<string, Task<unknown, unknown>>);
  const task = modules.get(module)?.[name] as Task<unknown, unknown>;
  try {
    return { result: await task.run(input, registry) };
  } catch (error) {
    if (isInputError(error)) return { fault: error.message };
    throw error;
  }
}
