import { type Command, InvalidArgumentError } from 'commander';
import { clearStatus, warn } from './output.js';

export function wholeNumber(least: number): (value: string) => number {
  return (value) => {
    if (!/^\d{1,9}$/.test(value) || Number(value) < least)
      throw new InvalidArgumentError(`Give a whole number from ${least}.`);
    return Number(value);
  };
}

/** For an option that can be given several times. */
export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** For an option that takes a list with commas, and can be given several times. */
export function commaList(value: string, earlier: readonly string[] = []): string[] {
  return [
    ...earlier,
    ...value
      .split(',')
      .map((item) => item.trim())
      .filter(Boolean),
  ];
}

export function examples(...commands: string[]): string {
  return `\nExamples:\n${commands.map((command) => `  ${command}`).join('\n')}`;
}

let onInterrupt: (() => void) | undefined;

/** Lets a command end by itself at the first Ctrl-C. A second one exits at once. */
export function interruptSignal(): AbortSignal {
  const controller = new AbortController();
  onInterrupt = () => controller.abort();
  return controller.signal;
}

function exitCodeFor(error: unknown, name: string): number {
  // The reader of our output has had enough, as `| head` does.
  if ((error as NodeJS.ErrnoException | undefined)?.code === 'EPIPE') return 0;
  const { message = String(error), stack = message } = (error ?? {}) as Partial<Error>;
  warn(`${name}: ${process.env.STYLOME_DEBUG ? stack : message}`);
  return 1;
}

/** Runs a command. A fault gives one message and no stack trace, unless STYLOME_DEBUG is set. */
export async function runProgram(program: Command): Promise<never> {
  // A failed write also reaches the caller of `print`.
  process.stdout.on('error', () => undefined);
  process.on('uncaughtException', (error) => process.exit(exitCodeFor(error, program.name())));
  for (const [signal, code] of [
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ] as const) {
    process.on(signal, () => {
      process.exitCode = code;
      clearStatus();
      // Exiting this way, and not by the signal, lets half-written files be removed.
      if (!onInterrupt) process.exit();
      onInterrupt();
      onInterrupt = undefined;
    });
  }
  await program.parseAsync().catch((error: unknown) => {
    process.exitCode = exitCodeFor(error, program.name());
  });
  clearStatus();
  // An open standard input, or an idle worker, must not keep the process alive.
  await new Promise((resolve) => process.stderr.write('', resolve));
  return process.exit();
}
