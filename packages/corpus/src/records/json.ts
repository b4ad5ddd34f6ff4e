import { type Document, InputError, messageOf } from '@stylome/core';
import { LIMITS, tooDeep } from '../limits.js';
import type { RecordSettings } from './columns.js';
import { type RecordOrigin, type RecordReader, recordReader } from './documents.js';

const KNOWN_SHAPES = 64;

function isTooDeep(json: string): boolean {
  let depth = 0;
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === '"') {
      while (++index < json.length && json[index] !== '"') if (json[index] === '\\') index++;
    } else if (character === ']' || character === '}') depth--;
    else if ((character === '[' || character === '{') && ++depth > LIMITS.nesting) return true;
  }
  return false;
}

/** Counting brackets is far quicker than following strings, and clears nearly every record. */
function hasManyBrackets(json: string): boolean {
  let count = 0;
  for (const bracket of '[{') {
    for (let at = json.indexOf(bracket); at >= 0; at = json.indexOf(bracket, at + 1)) {
      if (++count > LIMITS.nesting) return true;
    }
  }
  return false;
}

const isRounded = (value: unknown): boolean =>
  typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER;

function hasRoundedNumber(value: unknown): boolean {
  if (typeof value !== 'object') return isRounded(value);
  for (const key in value) if (hasRoundedNumber((value as Record<string, unknown>)[key])) return true;
  return false;
}

/** The ids of tweets and their writers have more digits than a number holds. */
function keepDigits(_key: string, value: unknown, context?: { source?: string }): unknown {
  return isRounded(value) ? context?.source : value;
}

export function parseJson(json: string, where: () => string, fix: string): unknown {
  if (json.length > LIMITS.nesting && hasManyBrackets(json) && isTooDeep(json)) throw tooDeep(where());
  try {
    const value: unknown = JSON.parse(json);
    return hasRoundedNumber(value) ? JSON.parse(json, keepDigits) : value;
  } catch (error) {
    throw new InputError(`${where()} is not valid JSON (${messageOf(error).replace(/\s+/g, ' ')}). ${fix}`);
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A post often holds its writer as an object. Its keys become fields, as in `user_id` and `user_gender`. */
function withWriterFields(record: Record<string, unknown>): Record<string, unknown> {
  const key = isObject(record.author) ? 'author' : isObject(record.user) ? 'user' : undefined;
  if (!key) return record;
  const { [key]: writer, ...others } = record;
  const fields = Object.entries(writer as object).map(([name, value]) => [`${key}_${name}`, value]);
  return { ...Object.fromEntries(fields), ...others };
}

/** Reads objects whose fields may differ from one to the next. */
export function objectReader(
  settings: RecordSettings,
  origin: RecordOrigin,
): (value: unknown, number: number) => Document {
  const shapes: { keys: string[]; read: RecordReader }[] = [];
  return (value, number) => {
    if (!isObject(value)) {
      throw new InputError(
        `${origin.where(number)} is not an object. Write each document as {"text": "…", "author": "…"}.`,
      );
    }
    const nested = value.extended_tweet ?? value.meta ?? value.metadata;
    const record = withWriterFields(isObject(nested) ? { ...nested, ...value } : value);
    const keys = Object.keys(record);
    let shape = shapes.find(
      (known) => known.keys.length === keys.length && known.keys.every((key, place) => key === keys[place]),
    );
    if (!shape) {
      shape = { keys, read: recordReader(keys, settings, origin, number) };
      if (shapes.unshift(shape) > KNOWN_SHAPES) shapes.pop();
    }
    return shape.read(Object.values(record), number);
  };
}
