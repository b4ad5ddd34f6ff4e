import type { ZodObject } from 'zod';
import type { Configurable } from './contracts/component.js';
import type { StepOptions } from './contracts/pipeline.js';
import { InputError } from './errors.js';

export function assertKnownOptions(component: Configurable<unknown>, given: StepOptions): void {
  const known = Object.keys((component.options as ZodObject | undefined)?.shape ?? {});
  const unknown = Object.keys(given).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    const choices = known.length > 0 ? `Its options: ${known.join(', ')}.` : 'It takes no options.';
    throw new InputError(`"${component.id}" has no option "${unknown}". ${choices}`);
  }
}

/** Checks the options against the component's schema, and fills in its defaults. */
export function parseOptions<Options>(component: Configurable<Options>, given: StepOptions = {}): Options {
  assertKnownOptions(component, given);
  const result = component.options?.safeParse(given);
  if (!result) return {} as Options;
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  const name = [component.id, ...path.map(String)].join('.');
  const value = JSON.stringify(given[String(path[0])])?.slice(0, 60);
  throw new InputError(`${name}${value === undefined ? '' : ` cannot be ${value}`}: ${message}`);
}
