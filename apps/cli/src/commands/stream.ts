import { examples } from '@stylome/terminal';
import { type Command, Option } from 'commander';
import { withCorpusOptions } from '../corpus-options.js';
import { withPipelineOptions, withRuntimeOptions } from '../options.js';

export function addStream(program: Command): void {
  const command = program
    .command('stream')
    .description('predict each document and then learn it, in one pass and bounded memory')
    .argument('<corpus...>', 'files, folders or archives; - is standard input')
    .addOption(
      new Option('--order <order>', "default: time for mail, else the file's").choices([
        'file',
        'time',
        'shuffled',
        'author',
      ]),
    )
    .option('--checkpoint <model>', 'save the model here as it learns, and resume from it if it exists')
    .option('--each', 'print the prediction for every document, not only for unlabelled ones');
  withRuntimeOptions(withCorpusOptions(withPipelineOptions(command)))
    .addHelpText(
      'after',
      examples(
        'stylome stream maildir.tar.gz --labels mailboxes.csv --preset deitrick-words',
        'tail -f posts.jsonl | stylome stream - --checkpoint posts.model',
      ),
    )
    .action(async (paths, flags) => (await import('../actions/stream.js')).stream(paths, flags));
}
