import { examples } from '@stylome/terminal';
import type { Command } from 'commander';
import { withReadingOptions, withOrderOption } from '../corpus-options.js';
import { withRuntimeOptions } from '../options.js';

function reading(command: Command): Command {
  command
    .argument('<corpus...>', 'files, folders or archives; - is standard input')
    .option('--label <field>', 'the label, which folders or file names may supply (default: gender)');
  return withRuntimeOptions(withReadingOptions(command));
}

export function addCorpus(program: Command): void {
  const corpus = program.command('corpus').description('inspect or convert a corpus');
  reading(
    corpus.command('inspect').description("show a corpus's labels, authors, lengths, languages and repeats"),
  )
    .addHelpText(
      'after',
      examples(
        'stylome corpus inspect letters.xlsx',
        'stylome corpus inspect maildir.tar.gz --labels mailboxes.csv',
      ),
    )
    .action(async (paths, flags) => (await import('../actions/corpus.js')).inspect(paths, flags));

  const convert = corpus
    .command('convert')
    .description('write a corpus of any format as JSON Lines')
    .option('-o, --out <file>', 'write to this .jsonl or .jsonl.gz file and not to standard output');
  reading(withOrderOption(convert))
    .addHelpText(
      'after',
      examples(
        'stylome corpus convert novels/ --passage-words 500 --out passages.jsonl',
        'stylome corpus convert maildir/ --set mail.minWords=20 --out mail.jsonl.gz',
      ),
    )
    .action(async (paths, flags) => (await import('../actions/corpus.js')).convert(paths, flags));
}
