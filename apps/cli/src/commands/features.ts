import { examples } from '@stylome/terminal';
import { type Command, Option } from 'commander';
import { withCorpusOptions } from '../corpus-options.js';
import { withFeatureOptions, withRuntimeOptions } from '../options.js';

export function addFeatures(program: Command): void {
  const command = program
    .command('features')
    .description("export each document's features, for R, scikit-learn or a spreadsheet")
    .argument('<corpus...>', 'files, folders or archives; - is standard input')
    .option('-o, --out <file>', 'write here and not to standard output')
    .addOption(
      new Option('--as <format>', "default: by the file's ending, else csv").choices([
        'csv',
        'jsonl',
        'svmlight',
      ]),
    );
  withRuntimeOptions(withCorpusOptions(withFeatureOptions(command)))
    .addHelpText(
      'after',
      examples(
        'stylome features letters.csv --out features.csv',
        'stylome features blogs.jsonl --features word-counts --out words.svmlight',
      ),
    )
    .action(async (paths, flags) => (await import('../actions/features.js')).features(paths, flags));
}
