import type { Tokens } from '@stylome/core';

const Case = { unknown: 0, none: 1, small: 2, capital: 3 } as const;
const CASES = new Uint8Array(0x10000);

function caseOf(code: number): number {
  if (CASES[code] === Case.unknown) {
    const character = String.fromCharCode(code);
    CASES[code] = /\p{Ll}/u.test(character)
      ? Case.small
      : /\p{Lu}/u.test(character)
        ? Case.capital
        : Case.none;
  }
  return CASES[code];
}

export function isCapital(code: number): boolean {
  return caseOf(code) === Case.capital;
}

export function isSmall(code: number): boolean {
  return caseOf(code) === Case.small;
}

/** How many line feeds stand between a token and the one before it. */
export function lineBreaksBefore({ text, starts, ends }: Tokens, index: number): number {
  let breaks = 0;
  for (let at = ends[index - 1]; at < starts[index]; at++) if (text.charCodeAt(at) === 10) breaks++;
  return breaks;
}

export function isGreek(code: number): boolean {
  return (code >= 0x386 && code <= 0x3ce) || code >> 8 === 0x1f;
}
