import type { CorpusRequest } from '@stylome/corpus';
import { wholeNumber } from '@stylome/terminal';
import type { Command } from 'commander';

export interface CorpusFlags {
  readonly format?: string;
  readonly encoding?: string;
  readonly labels?: string;
  readonly order?: CorpusRequest['order'];
  readonly seed?: number;
  readonly label?: string;
  readonly passageWords?: number;
  readonly joinAuthors?: boolean;
}

export function withCorpusOptions(command: Command): Command {
  return command
    .optionsGroup('Reading:')
    .option('--format <reader>', 'the reader to use (default: chosen from the path)')
    .option('--encoding <name>', 'the text encoding (default: detected)')
    .option('--labels <table>', 'a table of labels, joined by author or file')
    .option('--passage-words <n>', 'cut each text into passages of this many words', wholeNumber(1))
    .option('--join-authors', "make one document of each author's texts")
    .option('--seed <n>', 'the seed of everything random (default: 1)', wholeNumber(0));
}

export function corpusRequest(paths: readonly string[], flags: CorpusFlags): CorpusRequest {
  const { format, encoding, labels, order, seed, label, passageWords, joinAuthors } = flags;
  return { paths, format, encoding, labels, order, seed, label, passageWords, joinAuthors };
}
