/** A fault that the user can mend. Its message gives the bad value, the cause and the fix. */
export class InputError extends Error {
  override name = 'InputError';
}

/** Tested by name, because a plugin may bring its own copy of this package. */
export function isInputError(error: unknown): error is InputError {
  return (error as Error | undefined)?.name === 'InputError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
