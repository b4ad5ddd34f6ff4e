const WIDTH = 24;
const REDRAW_MILLISECONDS = 100;

let lastDrawn = 0;

/** A callback that draws a bar on standard error, if that is a terminal. With no total it shows `describe(done)`. */
export function progressBar(
  title: string,
  describe: (done: number) => string = String,
): (done: number, total?: number) => void {
  return (done, total) => {
    if (!process.stderr.isTTY || performance.now() - lastDrawn < REDRAW_MILLISECONDS) return;
    lastDrawn = performance.now();
    const share = total ? Math.min(1, done / total) : undefined;
    const bar =
      share === undefined
        ? describe(done)
        : `${'█'.repeat(Math.round(share * WIDTH)).padEnd(WIDTH, '░')} ${Math.floor(share * 100)}%`;
    process.stderr.write(`\r\x1b[K${title} ${bar}`);
  };
}
