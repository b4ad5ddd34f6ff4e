import {
  type Configurable,
  decodeState,
  encodeState,
  isInputError,
  parseOptions,
  type Registry,
  type Samples,
  type State,
} from '@stylome/core';

/** A check passes by returning, and fails by throwing. It returns a reason if it could not run. */
export type Check = () => void | Skipped | Promise<void | Skipped>;

/** By name. */
export type Checks = Readonly<Record<string, Check>>;

export interface Skipped {
  readonly skipped: string;
}

export interface Setting {
  readonly registry: Registry;
  readonly samples: Samples;
}

export function ensure(condition: unknown, fault: string): asserts condition {
  if (!condition) throw new Error(fault);
}

/** Compares plain data and typed arrays. Numbers must agree to the last bit. */
export function ensureSame(first: unknown, second: unknown, fault: string): void {
  const [one, other] = [first, second].map((value) => JSON.stringify(value) ?? '');
  if (one === other) return;
  let at = 0;
  while (one[at] === other[at]) at++;
  const near = (text: string): string => text.slice(Math.max(0, at - 40), at + 30);
  throw new Error(`${fault}: …${near(one)}… became …${near(other)}…`);
}

/** The state as it comes back from a model file. */
export function saved(state: State): State {
  return decodeState(encodeState(state));
}

/** An `InputError` is a fair answer to input that a component cannot take. Any other error is a fault. */
export async function orRefusal<Result>(run: () => Result | Promise<Result>): Promise<Result | undefined> {
  try {
    return await run();
  } catch (error) {
    if (isInputError(error)) return undefined;
    throw error;
  }
}

export function optionsOf<Options>(component: Configurable<Options>, { samples }: Setting): Options {
  return parseOptions(component, samples.options?.[component.id]);
}

/** Resolved options go to workers and into model files as JSON, and are parsed again there. */
export function checkOptions(component: Configurable<unknown>, setting: Setting): void {
  const options = optionsOf(component, setting);
  const again = parseOptions(component, JSON.parse(JSON.stringify(options)));
  ensureSame(options, again, 'Its options change when they are saved and parsed again');
}
