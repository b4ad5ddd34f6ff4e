import { examples } from '@stylome/terminal';
import type { Command } from 'commander';
import { withCorpusOptions, withOrderOption } from '../corpus-options.js';
import { withPipelineOptions, withRuntimeOptions } from '../options.js';

export function addStream(program: Command): void {
  const command = program
    .command('stream')
    .description('predict each document and then learn it, in one pass and bounded memory')
    .argument('<corpus...>', 'files, folders or archives; - is standard input')
    .option('--checkpoint <model>', 'save the model here as it learns, and resume from it if it exists')
    .option('--each', 'print the prediction for every document, not only for unlabelled ones');
  withRuntimeOptions(withCorpusOptions(withPipelineOptions(withOrderOption(command))))
    .addHelpText(
      'after',
      examples(
        'stylome stream maildir.tar.gz --labels mailboxes.csv --preset deitrick-words',
        'tail -f posts.jsonl | stylome stream - --checkpoint posts.model',
      ),
    )
    .action(async (paths, flags) => (await import('../actions/stream.js')).stream(paths, flags));
}
