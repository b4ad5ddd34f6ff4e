import { type Document, fieldKey, InputError } from '@stylome/core';
import { LIMITS, tooLarge } from '../limits.js';
import {
  COMMON_NAMES,
  findColumn,
  findLabel,
  missingColumn,
  namesOf,
  type Part,
  type RecordSettings,
  scalar,
} from './columns.js';
import { timeReader } from './time-columns.js';

export type Draft = { -readonly [Key in keyof Document]: Document[Key] };
/** `number` counts from 1, and makes the id of a record that has none. */
export type RecordReader = (values: readonly unknown[], number: number) => Document;

export interface RecordOrigin {
  readonly path: string;
  /** A record's place, for messages. */
  where(number: number): string;
}

const PARTS = Object.keys(COMMON_NAMES) as Part[];

function textOf(value: unknown): string | undefined {
  if (typeof value === 'string') return value;
  if (typeof value !== 'object' || value === null) return scalar(value) ?? '';
  if (!Array.isArray(value)) return undefined;
  if (value.every((part) => typeof part === 'string')) return value.join('\n\n');
  // Telegram cuts a message at each link and each change of style.
  const pieces = value.map((part: { type?: string; text?: unknown } | null) =>
    part?.type ? part.text : part,
  );
  return pieces.every((piece) => typeof piece === 'string') ? pieces.join('') : undefined;
}

/** Settles once what each column is, and gives the function that makes a document of a record. */
export function recordReader(
  header: readonly string[],
  settings: RecordSettings,
  origin: RecordOrigin,
  first: number,
): RecordReader {
  const at = Object.fromEntries(
    PARTS.map((part) => [part, findColumn(header, namesOf(part, settings))]),
  ) as Record<Part, number>;
  const missing = PARTS.find(
    (part) => at[part] < 0 && (part === 'text' || settings.columns?.[part] !== undefined),
  );
  if (missing) throw missingColumn(origin.where(first), missing, header, settings);

  // A long tweet is cut short under `text`.
  const whole = findColumn([header[at.text]], ['text']) === 0 ? findColumn(header, ['fulltext']) : -1;
  // A part stays among the fields under a name of the source's own, by which the user may ask for it.
  const isPart = (name: string): boolean => /^(id|author|language|)$/.test(fieldKey(name));
  const fields = header.flatMap((name, place) =>
    place === at.text || place === whole || isPart(name) ? [] : [{ name: name.trim(), place }],
  );
  const label = settings.label === undefined ? -1 : findLabel(header, settings.label);
  if (settings.label && label >= 0 && findColumn(header, [settings.label]) < 0)
    fields.push({ name: settings.label, place: label });
  // A copy of this has every field as its own, so even `__proto__` can be assigned.
  const blank: Record<string, unknown> = Object.fromEntries(fields.map(({ name }) => [name, undefined]));
  const timeOf = timeReader(header, settings);

  return (values, number) => {
    const text = textOf((whole >= 0 && values[whole]) || values[at.text]);
    if (text === undefined) {
      throw new InputError(
        `${origin.where(number)}: "${header[at.text]}" is not text. Name the field that is with --text-column.`,
      );
    }
    if (text.length > LIMITS.document)
      throw tooLarge(`${origin.where(number)}: the text`, LIMITS.document, 'Split it.');
    const meta = { ...blank };
    for (const { name, place } of fields) meta[name] = values[place];
    const document: Draft = {
      id: (at.id >= 0 && scalar(values[at.id])) || `${origin.path}:${number}`,
      text,
      meta,
    };
    const author = at.author >= 0 && scalar(values[at.author]);
    if (author) document.author = author;
    const time = timeOf(values);
    if (time !== undefined) document.time = time;
    const language = at.language >= 0 && scalar(values[at.language]);
    if (language) document.language = language;
    return document;
  };
}
