import { type Document, InputError, type Reader, type SourceFile } from '@stylome/core';
import { inBatches } from '../batches.js';
import { LIMITS, tooDeep } from '../limits.js';
import { pathParts, stemOf, withFields } from './path-fields.js';

/** Editors' words, page furniture, and the readings that `<choice>` offers beside the writer's. */
const NOT_TEXT = new Set(['note', 'fw', 'figDesc', 'del', 'rdg', 'corr', 'reg', 'expan', 'desc']);
const ONLY_IN_CHOICE = new Set(['corr', 'reg', 'expan']);
const PARAGRAPHS = new Set(['p', 'head', 'div', 'lg', 'ab', 'sp', 'trailer', 'opener', 'closer', 'list']);
const LINES = new Set(['l', 'item', 'speaker', 'salute', 'signed', 'dateline']);
const GENDERS = new Map([
  ['F', 'female'],
  ['M', 'male'],
]);
/** ELTeC's header elements, each with its value in `key`. */
const KEYED = new Set(['size', 'timeSlot', 'reprintCount', 'canonicity']);

const tidy = (text: string): string => text.replace(/[ \t\n]+/g, ' ');

interface Work {
  id?: string;
  fields: Record<string, string>;
  pieces: string[];
}

function documentOf({ id, fields, pieces }: Work, fallbackId: string, file: string): Document {
  const text = pieces
    .join('')
    .replace(/ {2,}/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
  const tidied = Object.entries(fields).map(([name, value]) => [name, tidy(value).trim()]);
  return withFields({ id: id ?? fallbackId, text, meta: { file } }, Object.fromEntries(tidied));
}

async function works(file: SourceFile): Promise<Work[]> {
  const { Parser } = await import('htmlparser2');
  const found: Work[] = [];
  const open: string[] = [];
  let work: Work = { fields: {}, pieces: [] };
  /** The depth of the element that is being passed over, and of the header field that is being read. */
  let skipped = Infinity;
  let field: { name: string; depth: number } | undefined;
  let ended = false;
  const inBody = (): boolean => open.length < skipped && open.includes('body');
  const breakAt = (name: string): string => (PARAGRAPHS.has(name) ? '\n\n' : '');

  const parser = new Parser(
    {
      onopentag(qualified, attributes) {
        const name = qualified.slice(qualified.indexOf(':') + 1);
        const parent = open.at(-1);
        if (open.push(name) > LIMITS.nesting) throw tooDeep(file.location);
        if (name === 'TEI' || name === 'TEI.2') {
          work = { id: attributes['xml:id'], fields: { language: attributes['xml:lang'] ?? '' }, pieces: [] };
          found.push(work);
        }
        if (NOT_TEXT.has(name) && (parent === 'choice' || !ONLY_IN_CHOICE.has(name)))
          skipped = Math.min(skipped, open.length);
        if (inBody()) work.pieces.push(name === 'lb' && attributes.break !== 'no' ? ' ' : breakAt(name));
        else if (name === 'authorGender') work.fields.gender = GENDERS.get(attributes.key) ?? '';
        else if (KEYED.has(name)) work.fields[name] = attributes.key ?? '';
        else if (parent === 'titleStmt' && /^(author|title)$/.test(name) && !work.fields[name])
          field = { name, depth: open.length };
      },
      ontext(text) {
        if (field) work.fields[field.name] = (work.fields[field.name] ?? '') + text;
        else if (inBody()) work.pieces.push(tidy(text));
      },
      onclosetag() {
        if (ended)
          throw new InputError(
            `${file.location} ends inside <${open.at(-1)}>, so it is cut short. Copy or download it again.`,
          );
        const name = open.at(-1) ?? '';
        if (inBody()) work.pieces.push(LINES.has(name) ? '\n' : breakAt(name));
        if (open.length === skipped) skipped = Infinity;
        if (open.length === field?.depth) field = undefined;
        open.pop();
      },
    },
    { xmlMode: true },
  );
  parser.write(await file.text());
  ended = true;
  parser.end();
  if (found.length === 0)
    throw new InputError(`${file.location} has no <TEI> element. Choose another --format.`);
  return found;
}

async function* bodies(files: AsyncIterable<SourceFile>): AsyncIterable<Document> {
  for await (const file of files) {
    const stem = stemOf(pathParts(file.path).at(-1) ?? '');
    const found = await works(file);
    yield* found.map((work, place) =>
      documentOf(work, found.length > 1 ? `${stem}:${place + 1}` : stem, file.location),
    );
  }
}

export const tei: Reader = {
  id: 'tei',
  description: "TEI: each work's body, with its author and title from the header",
  accepts: (_path, opening) => /^\s*</.test(opening) && /<(\w+:)?(TEI(\.2)?|teiCorpus)[\s>]/.test(opening),
  read: (files) => inBatches(bodies(files)),
};
