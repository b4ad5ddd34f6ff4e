import { fieldKey } from '@stylome/core';
import { findColumn, namesOf, type RecordSettings, scalar } from './columns.js';
import { parseTime, parseTimestamp } from './time.js';

export type TimeReader = (values: readonly unknown[]) => number | undefined;

/** Settles once which columns tell the time, and gives the function that reads it from a record. */
export function timeReader(header: readonly string[], settings: RecordSettings): TimeReader {
  const { columns, dateOrder } = settings;
  const main = findColumn(header, namesOf('time', settings));
  if (main < 0) return () => undefined;
  // A `date` beside a `time` is the day, and the other is the hour.
  const date = columns?.time === undefined ? findColumn(header, ['date']) : -1;
  const parseAlone = /^time(stamp)?$/.test(fieldKey(header[main])) ? parseTimestamp : parseTime;
  return (values) => {
    const time = scalar(values[main]);
    const day = date >= 0 && date !== main ? scalar(values[date]) : undefined;
    if (!day) return parseAlone(time, dateOrder);
    const whole = time && time.length > 8 ? parseTime(time, dateOrder) : undefined;
    return whole ?? parseTime(`${day} ${time}`, dateOrder) ?? parseTime(day, dateOrder);
  };
}
