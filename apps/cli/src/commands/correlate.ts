import { examples, wholeNumber } from '@stylome/terminal';
import { type Command, Option } from 'commander';
import { withCorpusOptions } from '../corpus-options.js';
import { withFeatureOptions, withRuntimeOptions } from '../options.js';

export function addCorrelate(program: Command): void {
  const command = program
    .command('correlate')
    .description("list each feature's correlation with the label, over authors, with corrected p values")
    .argument('<corpus...>', 'files, folders or archives; - is standard input')
    .option('--top <n>', 'how many features to show; JSON and CSV have all', wholeNumber(1), 25)
    .option('-o, --out <file>', 'also write the whole table here, as CSV')
    .addOption(
      new Option('--task <task>', 'default: a numeric label with more than ten values is a number').choices([
        'classify',
        'regress',
      ]),
    );
  withRuntimeOptions(withCorpusOptions(withFeatureOptions(command)))
    .addHelpText(
      'after',
      examples(
        'stylome correlate essays.xlsx',
        'stylome correlate blogs.jsonl --label age --features style --out age.csv',
      ),
    )
    .action(async (paths, flags) => (await import('../actions/correlate.js')).correlate(paths, flags));
}
