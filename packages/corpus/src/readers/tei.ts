import { type Document, InputError, type Reader, type SourceFile } from '@stylome/core';
import { inBatches } from '../batches.js';
import { LIMITS, tooDeep } from '../limits.js';
import { loadEntityDecoder } from '../records/xml.js';
import { pathParts, stemOf, withFields } from './path-fields.js';
import { TeiBody, tidy } from './tei-body.js';

const GENDERS = new Map([
  ['F', 'female'],
  ['M', 'male'],
]);
/** ELTeC's header elements, each with its value in `key`. */
const KEYED = new Set(['size', 'timeSlot', 'reprintCount', 'canonicity']);
const ANONYMOUS = /^\[?(?:anon(?:ym(?:ous|e|us)?|imo)?|anónimo|unknown|unbekannt|n\. ?n)\.?\]?$/i;
const NAME_PART = /^(?:forename|surname|nameLink)$/;
/** XML's own entities are the parser's to read. */
const DECLARED_ENTITY = /&(?!amp;|lt;|gt;|quot;|apos;)\w+;/g;

interface Work {
  readonly id?: string;
  readonly fields: Record<string, string>;
  readonly body: TeiBody;
}

/** The author is the title statement's first, or a letter's sender, or else that of the corpus around it. */
function documentOf({ id, fields, body }: Work, corpus: Work, fallbackId: string, file: string): Document {
  const tidied = Object.entries(fields).map(([name, value]) => [name, tidy(value).trim()]);
  const { sender, reference, ...others } = Object.fromEntries(tidied) as Work['fields'];
  const author = others.author || sender || reference || tidy(corpus.fields.author ?? '').trim();
  const document = { id: id ?? fallbackId, text: body.text(), meta: { file } };
  return withFields(document, { ...others, author: ANONYMOUS.test(author) ? '' : author });
}

async function works(file: SourceFile, corpus: Work): Promise<Work[]> {
  const [{ Parser }, decodeEntities] = await Promise.all([import('htmlparser2'), loadEntityDecoder()]);
  const found: Work[] = [];
  const open: string[] = [];
  let work = corpus;
  /** The header field that is being read. */
  let field: { name: string; depth: number } | undefined;
  let isSending = false;
  let ended = false;

  function enterHeader(name: string, attributes: Readonly<Record<string, string>>): void {
    const { fields } = work;
    const parent = open.at(-2);
    const isSender = parent === 'correspAction' && isSending && /^(?:persName|name)$/.test(name);
    const wanted = isSender ? 'sender' : parent === 'titleStmt' && /^(?:author|title)$/.test(name) && name;
    if (name === 'correspAction') isSending = attributes.type === 'sent';
    else if (name === 'authorGender') fields.gender = GENDERS.get(attributes.key) ?? '';
    else if (KEYED.has(name)) fields[name] = attributes.key ?? '';
    else if (field && NAME_PART.test(name)) fields[field.name] = `${fields[field.name] ?? ''} `;
    else if (wanted && !fields[wanted]) {
      field = { name: wanted, depth: open.length };
      if (wanted !== 'title') fields.reference ||= (attributes.ref ?? attributes.key ?? '').replace('#', '');
    }
  }

  const parser = new Parser(
    {
      onopentag(qualified, attributes) {
        const name = qualified.slice(qualified.indexOf(':') + 1);
        if (open.push(name) > LIMITS.nesting) throw tooDeep(file.location);
        if (name === 'TEI' || name === 'TEI.2') {
          work = {
            id: attributes['xml:id'],
            fields: { language: attributes['xml:lang'] ?? '' },
            body: new TeiBody(),
          };
          found.push(work);
        }
        if (name === 'body' || work.body.isOpen) work.body.enter(name, attributes);
        else enterHeader(name, attributes);
      },
      ontext(text) {
        if (work.body.isOpen) work.body.add(text);
        else if (field && open.at(-1) !== 'idno')
          work.fields[field.name] = (work.fields[field.name] ?? '') + text;
      },
      onclosetag() {
        if (ended)
          throw new InputError(
            `${file.location} ends inside <${open.at(-1)}>, so it is cut short. Copy or download it again.`,
          );
        if (work.body.isOpen) work.body.leave();
        if (open.length === field?.depth) field = undefined;
        open.pop();
      },
    },
    { xmlMode: true },
  );
  parser.write((await file.text()).replace(DECLARED_ENTITY, (entity) => decodeEntities(entity)));
  ended = true;
  parser.end();
  if (found.length === 0)
    throw new InputError(`${file.location} has no <TEI> element. Choose another --format.`);
  return found;
}

async function* bodies(files: AsyncIterable<SourceFile>): AsyncIterable<Document> {
  for await (const file of files) {
    const stem = stemOf(pathParts(file.path).at(-1) ?? '');
    const corpus: Work = { fields: {}, body: new TeiBody() };
    const found = await works(file, corpus);
    yield* found.map((work, place) =>
      documentOf(work, corpus, found.length > 1 ? `${stem}:${place + 1}` : stem, file.location),
    );
  }
}

export const tei: Reader = {
  id: 'tei',
  description: "TEI: each work's body, with its author and title from the header",
  accepts: (_path, opening) => /^\s*</.test(opening) && /<(\w+:)?(TEI(\.2)?|teiCorpus)[\s>]/.test(opening),
  read: (files) => inBatches(bodies(files)),
};
