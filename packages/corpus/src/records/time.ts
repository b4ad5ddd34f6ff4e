import type { ReadContext } from '@stylome/core';

const NUMERIC_DATE = /^(\d{1,4})([./-])(\d{1,2})(?:\2(\d{1,4}))?(?:[T\s,]+(.*))?$/;
const CLOCK =
  /^(\d{1,2}):(\d\d)(?::(\d\d(?:\.\d+)?))?\s*([ap]m)?\s*(?:Z|UTC|GMT)?(?:([+-])(\d\d):?(\d\d)?)?$/i;
const MONTH = /\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/i;
const ZONE = /(\b(UTC?|GMT|[ECMP][SD]T)\b|:\d\d\s*(Z|[+-]\d\d:?\d\d))/i;

function clockTime(clock: string): number {
  const match = CLOCK.exec(clock);
  if (!match) return Number.NaN;
  const [, hour, minute, second = '0', half, sign, zoneHours = '0', zoneMinutes = '0'] = match;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'pm' ? 12 : 0) : Number(hour);
  const zone = (Number(zoneHours) * 60 + Number(zoneMinutes)) * (sign === '-' ? -1 : 1);
  return Math.round(((hours * 60 + Number(minute) - zone) * 60 + Number(second)) * 1000);
}

function calendarDay(year: number, month: number, day: number): number {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.getTime() : Number.NaN;
}

function numericDate(
  [, first, separator, second, third, clock]: RegExpExecArray,
  order: ReadContext['dateOrder'],
): number {
  const time = clock ? clockTime(clock) : 0;
  if (first.length === 4) return calendarDay(Number(first), Number(second), Number(third ?? 1)) + time;
  // Dots mean day first everywhere. Slashes do not, and reading only the days past 12 would mix two orders.
  const known = order ?? (separator === '.' ? 'dmy' : undefined);
  if (!known || !third) return Number.NaN;
  const year = Number(third) + (third.length > 2 ? 0 : Number(third) < 69 ? 2000 : 1900);
  const [day, month] = known === 'dmy' ? [first, second] : [second, first];
  return calendarDay(year, Number(month), Number(day)) + time;
}

/** From seconds or milliseconds since 1970. Seconds reach 1e11 in the year 5138, and milliseconds did in 1973. */
function epochTime(count: number): number {
  return Math.abs(count) < 1e11 ? count * 1000 : count;
}

function timeOf(text: string, order: ReadContext['dateOrder']): number {
  if (/^\d{4}$/.test(text)) return calendarDay(Number(text), 1, 1);
  if (/^(1[5-9]|20)\d{6}$/.test(text)) return timeOf(text.replace(/(....)(..)/, '$1-$2-'), order);
  // Spreadsheets count days from 1899-12-30.
  if (/^\d{5}(\.\d+)?$/.test(text)) return Math.round((Number(text) - 25_569) * 86_400_000);
  if (/^-?\d{6,}(\.\d+)?$/.test(text)) return epochTime(Number(text));
  const numeric = NUMERIC_DATE.exec(text);
  if (numeric) return numericDate(numeric, order);
  if (!MONTH.test(text) || !/\d\d/.test(text)) return Number.NaN;
  return Date.parse(text.replace(/(?<=\d)(st|nd|rd|th)\b/, '') + (ZONE.test(text) ? '' : ' UTC'));
}

/** Milliseconds since 1970, or undefined if the value is no date or an ambiguous one. No zone means UTC. */
export function parseTime(text: string | undefined, order?: ReadContext['dateOrder']): number | undefined {
  const time = text && text.length < 80 ? timeOf(text, order) : Number.NaN;
  return Math.abs(time) <= 8.64e15 ? time : undefined;
}

/** In a column named for a time and not a date, a plain number is a clock's count: 1999 comes after 999. */
export function parseTimestamp(
  text: string | undefined,
  order?: ReadContext['dateOrder'],
): number | undefined {
  return text && /^\d{1,15}(\.\d+)?$/.test(text) ? epochTime(Number(text)) : parseTime(text, order);
}
