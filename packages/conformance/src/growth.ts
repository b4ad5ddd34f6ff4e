/** One long input is set against this many short ones of the same total size. */
const PIECES = 16;
/** Linear work gives a ratio of 1, or about 5 if it outgrows a busy CPU cache. Quadratic work gives `PIECES`. */
const MOST_RATIO = 8;
/** Anything quicker is within the noise, and harms nobody. */
const LEAST_MILLISECONDS = 40;
const ATTEMPTS = 4;
export const LARGEST_SIZE = 128_000;
/** Rising, so that a very slow plugin fails before it meets the largest. */
const SIZES = [LARGEST_SIZE / 16, LARGEST_SIZE / 4, LARGEST_SIZE];

/** Makes an input of about this size. Each `variant` differs, so that a cache hides nothing. */
type Prepare = (size: number, variant: number) => () => unknown;

/** CPU time, which other processes do not add to. */
async function milliseconds(jobs: readonly (() => unknown)[]): Promise<number> {
  const before = process.cpuUsage();
  for (const job of jobs) await job();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Fails only if every attempt at one size shows the growth, so a pause for garbage collection cannot. */
export async function ensureLinear(what: string, prepare: Prepare): Promise<void> {
  let variant = 0;
  for (const size of SIZES) {
    for (let attempt = 1; ; attempt++) {
      const long = await milliseconds([prepare(size, variant++)]);
      if (long < LEAST_MILLISECONDS) break;
      const short = await milliseconds(
        Array.from({ length: PIECES }, () => prepare(size / PIECES, variant++)),
      );
      if (long < MOST_RATIO * short) break;
      if (attempt < ATTEMPTS) continue;
      throw new Error(
        `Its time grows faster than its input: ${what} of size ${size} took ${long.toFixed(0)} ms, ` +
          `and the same in ${PIECES} pieces took ${short.toFixed(0)} ms`,
      );
    }
  }
}
