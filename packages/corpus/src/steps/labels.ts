import { type Document, fieldKey, fieldOf, InputError, labelKey } from '@stylome/core';
import type { Step } from '../batches.js';
import { pathParts, stemOf, withFields } from '../readers/path-fields.js';
import { COMMON_NAMES, findColumn, findLabel, listNames } from '../records/columns.js';
import { delimitedRows } from '../records/delimited.js';
import { headerPlace } from '../records/header.js';
import { assertDistinct, assertFits, type Row, tidyCells } from '../records/rows.js';
import { parseTime } from '../records/time.js';
import { isWorkbook, readSheets, type Sheet } from '../records/workbook.js';
import type { CorpusRequest } from '../request.js';
import { filesAt } from '../sources/files.js';

type Fields = Readonly<Record<string, string>>;

const FILE_NAMES = ['file', 'filename', 'filepath', 'path', 'файл', ...COMMON_NAMES.id];
const AUTHOR_NAMES = [...COMMON_NAMES.author, 'mailbox', 'name', 'email'];
const KEY_NAMES = [...FILE_NAMES, ...AUTHOR_NAMES];

/** The first sheet's rows, and those of each later sheet with the same header. */
function continuedRows(sheets: readonly Sheet[]): (readonly Row[])[] {
  const places = sheets.map(({ rows }) => headerPlace(rows, KEY_NAMES));
  const headers = sheets.map(({ rows }, at) => rows[places[at]]?.cells.map(labelKey).join());
  return sheets.map(({ rows }, at) =>
    at === 0 ? rows : headers[at] === headers[0] ? rows.slice(places[at] + 1) : [],
  );
}

async function readTable(path: string, label = 'label'): Promise<{ header: readonly string[]; rows: Row[] }> {
  const rows: Row[] = [];
  for await (const file of filesAt(path, {})) {
    const pieces = isWorkbook(file.path)
      ? continuedRows((await readSheets(file, (own) => headerPlace(own, KEY_NAMES) >= 0)).sheets)
      : delimitedRows(file, KEY_NAMES);
    for await (const piece of pieces) for (const row of piece) rows.push(row);
  }
  const place = headerPlace(rows, KEY_NAMES);
  if (place >= 0) return { header: rows[place].cells, rows: rows.slice(place + 1) };
  if (rows.length > 0 && rows.every(({ cells }) => cells.length === 2)) return { header: ['', label], rows };
  throw new InputError(
    `${path} needs a column named author, file or id, by which to join it to the corpus. It has: ${listNames(rows[0]?.cells ?? [])}.`,
  );
}

/** The rows by the value in one column. A value that two different rows share maps to their lines. */
function indexRows(rows: readonly Row[], column: number): Map<string, Row | [number, number]> {
  const index = new Map<string, Row | [number, number]>();
  const content = ({ cells }: Row): string => cells.map(labelKey).join('\0');
  for (const row of rows) {
    const key = labelKey(pathParts(row.cells[column] ?? '').join('/'));
    const earlier = index.get(key);
    if (key === '' || Array.isArray(earlier)) continue;
    index.set(key, earlier && content(earlier) !== content(row) ? [earlier.line, row.line] : row);
  }
  return index;
}

/** A file may be listed by its whole path or any ending of it, with or without its extension. */
function fileKeys(document: Document): string[] {
  const parts = pathParts(fieldOf(document, 'file') ?? document.id);
  return [
    document.id,
    ...parts.map((_, start) => parts.slice(start).join('/')).flatMap((path) => [path, stemOf(path)]),
  ];
}

/** A file's author may stand in its name, as in `austen_emma.txt`, or in a folder's. */
function authorKeys(document: Document): string[] {
  const [name = '', ...folders] = pathParts(fieldOf(document, 'file') ?? '').reverse();
  return [document.author ?? '', stemOf(name), name.split('_')[0], name.split(/[_.\s-]/)[0], ...folders];
}

/** Adds the table's columns to each document that it lists. The others pass as they are. */
export async function joinLabels(path: string, { label, dateOrder, keepAll }: CorpusRequest): Promise<Step> {
  const { header, rows } = await readTable(path, label);
  assertDistinct(header, path);
  for (const row of rows) assertFits(row, header, path);
  const [file, author, time] = [FILE_NAMES, AUTHOR_NAMES, COMMON_NAMES.time].map((names) =>
    findColumn(header, names),
  );
  const labelColumn = label ? findLabel(header, label) : -1;
  const byFile = indexRows(rows, file >= 0 || author >= 0 ? file : 0);
  // With no author column, the ids may be those of authors.
  const byAuthor = author >= 0 ? indexRows(rows, author) : byFile;

  function fieldsOf(row: Row): Fields {
    const cells = tidyCells(row);
    const fields = header.flatMap((name, place) =>
      name.trim() && place !== file ? [[name.trim(), cells[place] ?? '']] : [],
    );
    if (label && labelColumn >= 0) fields.push([label, cells[labelColumn] ?? '']);
    return Object.fromEntries(fields);
  }

  function lookUp(index: typeof byFile, keys: readonly string[]): { key: string; row: Row } | undefined {
    for (const key of keys) {
      const row = index.get(labelKey(key));
      if (Array.isArray(row))
        throw new InputError(
          `${path} lists "${key}" on lines ${row.join(' and ')}, with different values. Keep one.`,
        );
      if (row) return { key, row };
    }
    return undefined;
  }

  /** The row with the document's id or file, which may only happen to be the same, as row numbers are. */
  function ownRow(document: Document): ReturnType<typeof lookUp> {
    const found = lookUp(byFile, fileKeys(document));
    const writer = labelKey(document.author ?? '');
    if (!found || !byAuthor.has(writer) || byAuthor.get(writer) === found.row) return found;
    if (author >= 0) {
      const listed = found.row.cells[author]?.trim();
      if (!listed || labelKey(listed) === writer) return found;
      throw new InputError(
        `${path}, line ${found.row.line} gives document ${document.id} to ${listed}, and the corpus gives it to ${document.author}. ` +
          `Mend the name or, if "${header[file]}" only numbers the rows, remove that column.`,
      );
    }
    if (file >= 0 && fieldKey(header[file]) !== 'id') return found;
    throw new InputError(
      `The ids in ${path} fit both documents and authors, as with document ${document.id} by ${document.author}. ` +
        'Name that column "doc_id" or "author".',
    );
  }

  function authorsRow(document: Document): ReturnType<typeof lookUp> {
    if (file >= 0 && author >= 0 && !document.author) return undefined;
    // Beside people's names, an id is a person's too.
    const isName = author >= 0 && findColumn(header, COMMON_NAMES.author) < 0;
    return (
      lookUp(byAuthor, authorKeys(document)) ?? (isName ? lookUp(byFile, [document.author ?? '']) : undefined)
    );
  }

  function join(document: Document): Document {
    const ofFile = ownRow(document);
    const found = ofFile ?? authorsRow(document);
    if (!found) return document;
    const name = ofFile ? found.row.cells[author] : found.key;
    const listedTime = parseTime(found.row.cells[time]?.trim(), dateOrder);
    const joined = withFields(document, { ...fieldsOf(found.row), author: document.author ?? name ?? '' });
    return listedTime === undefined || document.time !== undefined ? joined : { ...joined, time: listedTime };
  }

  return async function* (batches) {
    let example: Document | undefined;
    let matched = false;
    for await (const batch of batches) {
      const documents = batch.documents.map(join);
      example ??= documents[0];
      matched ||= documents.some((document, place) => document !== batch.documents[place]);
      yield { ...batch, documents };
    }
    if (!example || matched || keepAll) return;
    const listed = listNames([...new Set([...byFile.keys(), ...byAuthor.keys()])].slice(0, 3));
    throw new InputError(
      `No row of ${path} matches a document. It lists ${listed}, and the corpus has "${example.author ?? example.id}". Use the same author or file names in both.`,
    );
  };
}
