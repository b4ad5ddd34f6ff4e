import { type Document, fieldKey } from '@stylome/core';

export type PathFields = (path: string) => Record<string, string> | undefined;

export function pathParts(path: string): string[] {
  return path.split(/[\\/]/).filter((part) => part !== '' && part !== '.');
}

export function stemOf(name: string): string {
  return name.replace(/(\.[a-z][a-z\d]{0,5})?(\.gz)?$/i, '');
}

/** Fields by a pattern like `{gender}/{author}_*`, which is matched against the end of the path. */
export function patternFields(pattern: string): PathFields {
  const names: string[] = [];
  const source = pattern.replace(/\{([^{}]+)\}|[^\w/]/g, (match, name?: string) => {
    if (name === undefined) return match === '*' ? '[^/]*' : `\\${match}`;
    names.push(name);
    return '([^/]+?)';
  });
  const expression = new RegExp(`(?:^|/)${source}(?:\\.[a-z]\\w*)?(?:\\.gz)?$`, 'i');
  return (path) => {
    const match = expression.exec(pathParts(path).join('/'));
    return match ? Object.fromEntries(names.map((name, place) => [name, match[place + 1]])) : undefined;
  };
}

/** The part of the file names that sorts them into a few groups, as in `female_01` or `01-female`. */
function nameFields(stems: readonly string[], label: string): PathFields | string {
  const split = (stem: string): string[] => stem.split(/[_.\s-]+|(?<=\p{L})(?=\d)/u);
  const words = stems.map(split);
  const groupings = words[0].flatMap((_, place) => {
    const values = words.map((parts) => parts[place]?.toLowerCase());
    const count = new Set(values).size;
    const fits =
      count > 1 && count * 2 <= stems.length && values.every((value) => /^\p{L}+$/u.test(value ?? ''));
    return fits ? [place] : [];
  });
  if (groupings.length > 1)
    return ambiguous(`Several parts of names like ${stems[0]}`, label, `{${label}}_{author}_*`);
  return (path) =>
    groupings.length === 1 ? { [label]: split(stemOf(pathParts(path).at(-1) ?? ''))[groupings[0]] } : {};
}

function ambiguous(what: string, label: string, example: string): string {
  return `${what} could be the ${label}. Say which is what, as in --set 'text.pattern=${example}', or give --labels.`;
}

const SPLIT_NAME = /^(train(ing)?|test(ing)?|dev|val(id|idation)?)$/i;
/** More folders than this are people, and not genders or other groups. */
const MOST_GENDERS = 9;

/**
 * Works out from all the paths where the label stands: `LABEL/file`, `LABEL/AUTHOR/file`, or in the file's name.
 * If that is ambiguous, it gives the message that says so.
 */
export function impliedFields(paths: readonly string[], label: string): PathFields | string {
  const splitOf = (path: string): string | undefined =>
    pathParts(path)
      .slice(0, -1)
      .findLast((name) => SPLIT_NAME.test(name));
  const splits = new Set(paths.map(splitOf));
  if (splits.size < 2 || splits.has(undefined)) return fieldsByLayout(paths, label);
  const unsplit = (path: string): string =>
    pathParts(path)
      .filter((name) => !SPLIT_NAME.test(name))
      .join('/');
  const fieldsOf = fieldsByLayout(paths.map(unsplit), label);
  if (typeof fieldsOf === 'string') return fieldsOf;
  return (path) => ({ split: splitOf(path) as string, ...fieldsOf(unsplit(path)) });
}

function fieldsByLayout(paths: readonly string[], label: string): PathFields | string {
  const parts = paths.map(pathParts);
  const nested = parts.reduce((deepest, path) => (path.length > deepest.length ? path : deepest));
  const levels = nested.slice(0, -1).flatMap((name, level) => {
    const differs = parts.some((path) => level < path.length - 1 && path[level] !== name);
    return differs ? [level] : [];
  });
  if (levels.length === 0)
    return nameFields(
      parts.map((path) => stemOf(path.at(-1) ?? '')),
      label,
    );
  const [outer, inner] = levels;
  const folder = (path: readonly string[], level: number): string =>
    level < path.length - 1 ? path[level] : '';
  const outers = new Set(parts.map((path) => folder(path, outer)));
  if (inner === undefined && fieldKey(label) === 'gender' && outers.size > MOST_GENDERS)
    return (path) => ({ author: folder(pathParts(path), outer) });
  const inside = parts.filter((path) => folder(path, inner));
  const pairs = new Set(inside.map((path) => `${path[outer]}/${path[inner]}`));
  // Authors lie under one label each. A name that recurs under several folders is something else.
  if (levels.length > 2 || pairs.size > new Set(inside.map((path) => path[inner])).size) {
    return ambiguous(`Several folders in paths like ${nested.join('/')}`, label, `{author}/{${label}}/*`);
  }
  return (path) => ({
    [label]: folder(pathParts(path), outer),
    ...(inner !== undefined && { author: folder(pathParts(path), inner) }),
  });
}

/** Adds fields to a document. Those named author and language become its own. */
export function withFields(document: Document, fields: Readonly<Record<string, string>>): Document {
  const given = Object.entries(fields).filter(([, value]) => value.trim() !== '');
  const keys = new Set(given.map(([name]) => fieldKey(name)));
  const isOwn = ([name]: [string, unknown]): boolean => /^(author|language)$/.test(fieldKey(name));
  const kept = Object.entries(document.meta ?? {}).filter(([name]) => !keys.has(fieldKey(name)));
  return {
    ...document,
    ...Object.fromEntries(given.filter(isOwn).map(([name, value]) => [fieldKey(name), value.trim()])),
    meta: Object.fromEntries([...kept, ...given.filter((field) => !isOwn(field))]),
  };
}
