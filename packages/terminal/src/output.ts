/** Writes results to standard output, and waits until they are taken. */
export function print(text: string): Promise<void> {
  clearStatus();
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => (error ? reject(error) : resolve()));
  });
}

export function printLines(lines: readonly string[]): Promise<void> {
  return lines.length === 0 ? Promise.resolve() : print(`${lines.join('\n')}\n`);
}

/** Control characters in users' text would otherwise steer the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (control) => (/\s/.test(control) ? ' ' : '\ufffd'));
}

/** Clears a progress bar from the line, on a terminal. */
export function clearStatus(): void {
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
}

/** Writes a warning or a note to standard error. */
export function warn(message: string): void {
  clearStatus();
  process.stderr.write(`${message.split('\n').map(printable).join('\n')}\n`);
}
