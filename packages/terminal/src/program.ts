import { inspect } from 'node:util';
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
let ending = false;

function onSignal(signal: NodeJS.Signals): void {
  process.exitCode = signal === 'SIGINT' ? 130 : 143;
  ending = true;
  clearStatus();
  // Exiting this way, and not by the signal, lets half-written files be removed.
  if (!onInterrupt) process.exit();
  onInterrupt();
  onInterrupt = undefined;
}

/** A handler cannot run during a long fit, so signals are caught only once there is something to tidy up. */
function catchSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM'] as const)
    if (!process.listeners(signal).includes(onSignal)) process.on(signal, onSignal);
}

/** Lets a command end by itself at the first Ctrl-C. A second one exits at once. */
export function interruptSignal(): AbortSignal {
  const controller = new AbortController();
  onInterrupt = () => controller.abort();
  catchSignals();
  return controller.signal;
}

function exitCodeFor(error: unknown, name: string): number {
  ending = true;
  // The reader of our output has had enough, as `| head` does.
  if ((error as NodeJS.ErrnoException | undefined)?.code === 'EPIPE') return 0;
  const { message = String(error) } = (error ?? {}) as Partial<Error>;
  warn(`${name}: ${process.env.STYLOME_DEBUG ? inspect(error) : message}`);
  return 1;
}

/** Runs a command. A fault gives one message and no stack trace, unless STYLOME_DEBUG is set. */
export async function runProgram(program: Command): Promise<never> {
  // A failed write also reaches the caller of `print`.
  process.stdout.on('error', () => undefined);
  process.on('uncaughtException', (error) => process.exit(exitCodeFor(error, program.name())));
  let working = false;
  program.hook('preAction', () => {
    working = true;
  });
  // A plugin that calls process.exit, or waits for nothing, must not leave a short result that looks whole.
  process.on('exit', (code) => {
    if (!working || ending) return;
    warn(`${program.name()}: stopped before the work was done. A plugin may have ended the process.`);
    process.exitCode = code || 1;
  });
  process.on('newListener', (event) => event === 'exit' && catchSignals());
  await program.parseAsync().catch((error: unknown) => {
    process.exitCode = exitCodeFor(error, program.name());
  });
  working = false;
  clearStatus();
  // An open standard input, or an idle worker, must not keep the process alive.
  await new Promise((resolve) => process.stderr.write('', resolve));
  return process.exit();
}
