import { LIMITS } from '../limits.js';

const HEADINGS = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'];

let converter: Promise<(html: string) => string> | undefined;

/** Gives the words of HTML as they were typed: with no link addresses, pictures, added capitals or wrapping. */
export function loadHtmlConverter(): Promise<(html: string) => string> {
  return (converter ??= import('html-to-text').then(({ compile }) =>
    compile({
      wordwrap: false,
      limits: { maxDepth: LIMITS.nesting },
      selectors: [
        { selector: 'a', options: { ignoreHref: true } },
        { selector: 'img', format: 'skip' },
        ...['td', 'th'].map((selector) => ({ selector, format: 'block' })),
        ...HEADINGS.map((selector) => ({ selector, options: { uppercase: false } })),
      ],
    }),
  ));
}
