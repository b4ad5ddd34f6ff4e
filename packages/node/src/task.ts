import type { Registry } from '@stylome/core';

/** A function that any thread can run. Its input and its result must survive structured cloning. */
export interface Task<Input, Result> {
  /** The URL of the module that exports this task, and the export's name. */
  readonly module: string;
  readonly name: string;
  run(input: Input, registry: Registry): Result | Promise<Result>;
}

export interface TaskCall {
  readonly module: string;
  readonly name: string;
  readonly input: unknown;
}

/** An error's name does not survive cloning, so a user's fault travels as a value. */
export type TaskReply<Result> = { readonly result: Result } | { readonly fault: string };
