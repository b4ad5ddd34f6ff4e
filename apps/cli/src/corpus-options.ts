import type { CorpusRequest } from '@stylome/corpus';
import { commaList, repeated, wholeNumber } from '@stylome/terminal';
import { type Command, InvalidArgumentError, Option } from 'commander';

const PARTS = ['text', 'author', 'id', 'time', 'language'] as const;

type ColumnFlags = { readonly [Part in (typeof PARTS)[number] as `${Part}Column`]?: string };
type Where = NonNullable<CorpusRequest['where']>;

export type CorpusFlags = ColumnFlags & Omit<CorpusRequest, 'paths' | 'columns' | 'readers' | 'keepAll'>;

function condition(value: string, earlier: Where = {}): Where {
  const [, field, values = ''] = /^\s*([^=!<>]*[^=!<>\s])\s*=([^=].*)$/s.exec(value) ?? [];
  if (commaList(values).length === 0)
    throw new InvalidArgumentError('Write it as FIELD=VALUE, or FIELD=A,B for either.');
  return { ...earlier, [field]: commaList(values, Object.hasOwn(earlier, field) ? earlier[field] : []) };
}

export function withCorpusOptions(command: Command): Command {
  command
    .optionsGroup('Reading:')
    .option('--format <reader>', 'the reader to use (default: chosen from the path)')
    .option('--encoding <name>', 'the text encoding (default: detected)')
    .option('--labels <table>', 'a table of labels, joined by author or file');
  for (const part of PARTS)
    command.option(`--${part}-column <name>`, `the column with the ${part}, if its name is unusual`);
  return command
    .addOption(
      new Option('--date-order <order>', 'how to read a date like 01/02/2024').choices(['dmy', 'mdy']),
    )
    .option('--where <field=values>', 'keep documents with one of these values (repeatable)', condition)
    .option('--join-authors', "make one document of each author's texts")
    .option('--passage-words <n>', 'cut each text into passages of this many words', wholeNumber(1))
    .option('--seed <n>', 'the seed of everything random (default: 1)', wholeNumber(0));
}

/** For a command with no pipeline options, among which `--set` otherwise stands. */
export function withReadingOptions(command: Command): Command {
  return withCorpusOptions(command).option('--set <id.option=value>', 'set an option of a reader', repeated);
}

export function withOrderOption(command: Command): Command {
  const order = new Option('--order <order>', "default: time for mail, else the file's");
  return command.addOption(order.choices(['file', 'time', 'shuffled', 'author']));
}

export function corpusRequest(paths: readonly string[], flags: CorpusFlags): CorpusRequest {
  const { format, encoding, labels, label, dateOrder, where, order, seed, passageWords, joinAuthors } = flags;
  const columns = Object.fromEntries(PARTS.map((part) => [part, flags[`${part}Column`]]));
  return {
    paths,
    format,
    encoding,
    labels,
    label,
    columns,
    dateOrder,
    where,
    order,
    seed,
    passageWords,
    joinAuthors,
  };
}
