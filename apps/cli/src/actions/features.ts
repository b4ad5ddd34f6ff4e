import { extname } from 'node:path';
import { InputError, isInputError } from '@stylome/core';
import {
  assertWritable,
  DEFAULT_LABEL,
  type NamedFeatures,
  nameFeatures,
  writeAtomically,
} from '@stylome/node';
import { print, warn } from '@stylome/terminal';
import { asCsv, asJsonLines, asSvmlight } from '../feature-export.js';
import { type JobFlags, openJob } from '../job.js';
import { reportingDrops } from '../left-out.js';

interface FeaturesFlags extends JobFlags {
  readonly out?: string;
  readonly as?: string;
}

const FORMAT_BY_ENDING: Readonly<Record<string, string>> = {
  '.csv': 'csv',
  '.jsonl': 'jsonl',
  '.ndjson': 'jsonl',
  '.svmlight': 'svmlight',
  '.svm': 'svmlight',
  '.libsvm': 'svmlight',
};

function formatOf({ as, json, out }: FeaturesFlags): string {
  const format =
    as ?? (json ? 'jsonl' : out === undefined ? 'csv' : FORMAT_BY_ENDING[extname(out).toLowerCase()]);
  if (!format)
    throw new InputError(
      `The format of ${out} is not clear. End its name in .csv, .jsonl or .svmlight, or use --as.`,
    );
  return format;
}

/** In this command, `--format` is easily taken for the output's. */
function withFormatHint(error: unknown, { format, as }: FeaturesFlags): unknown {
  if (!isInputError(error) || as || !Object.values(FORMAT_BY_ENDING).includes(format ?? '')) return error;
  return new InputError(
    `${error.message} --format is the input's format. For the output's, use --as ${format}.`,
  );
}

async function emit(pieces: AsyncIterable<string> | Iterable<string>, out?: string): Promise<void> {
  if (out !== undefined) return writeAtomically(out, pieces);
  for await (const piece of pieces) await print(piece);
}

async function write(named: NamedFeatures, format: string, label: string, out?: string): Promise<void> {
  if (format !== 'svmlight') return emit(format === 'csv' ? asCsv(named, label) : asJsonLines(named), out);
  const { lines, key } = await asSvmlight(named);
  await emit(lines, out);
  if (out === undefined) return;
  await writeAtomically(`${out}.json`, JSON.stringify(key));
  warn(`The names of the classes and the features are in ${out}.json.`);
}

export async function features(paths: string[], flags: FeaturesFlags): Promise<void> {
  const out = flags.out === '-' ? undefined : flags.out;
  const format = formatOf({ ...flags, out });
  const outputs = out === undefined ? [] : format === 'svmlight' ? [out, `${out}.json`] : [out];
  for (const output of outputs) await assertWritable(output, [...paths, flags.labels ?? '']);
  const { runtime, source, settings } = await openJob(paths, flags);
  const preset = flags.preset ?? (flags.features ? undefined : 'stylometric');
  await reportingDrops(async (onDropped) => {
    const named = await nameFeatures(runtime, source, { ...settings, preset, onDropped }).catch(
      (error: unknown) => {
        throw withFormatHint(error, flags);
      },
    );
    await write(named, format, flags.label ?? DEFAULT_LABEL, out);
  });
}
