import { InputError } from '../errors.js';

function matches(pattern: string, name: string): boolean {
  const [first, ...others] = pattern.split('*');
  const last = others.pop();
  if (last === undefined) return name === first;
  let at = name.startsWith(first) ? first.length : Infinity;
  for (const part of others) at = name.includes(part, at) ? name.indexOf(part, at) + part.length : Infinity;
  return at <= name.length - last.length && name.endsWith(last);
}

/** For each name, whether a pattern fits it; `*` stands for any text. A pattern that fits none is a slip. */
export function matchNames(
  given: string | readonly string[],
  names: readonly string[],
  option: string,
): boolean[] {
  const list = [given].flat();
  const stray = list.find((pattern) => !names.some((name) => matches(pattern, name)));
  if (stray !== undefined) {
    const hint = names.length > 0 ? `Names look like "${names[0]}"` : 'This pipeline has no dense features';
    throw new InputError(
      `${option} has "${stray}", which fits no feature. ${hint}; "stylome features" lists them.`,
    );
  }
  return names.map((name) => list.some((pattern) => matches(pattern, name)));
}
