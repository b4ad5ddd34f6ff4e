import { examples } from '@stylome/terminal';
import { type Command, Option } from 'commander';
import { withCorpusOptions } from '../corpus-options.js';
import { withPipelineOptions, withRuntimeOptions, withValidationOptions } from '../options.js';

export function addEvaluate(program: Command): void {
  const command = program
    .command('evaluate')
    .description('measure how well a label can be predicted, by default for unseen authors')
    .argument('<corpus...>', 'files, folders or archives; - is standard input');
  withValidationOptions(command)
    .addOption(
      new Option('--split <kind>', "how to split; the default keeps each author's texts together").choices([
        'author',
        'random',
        'time',
      ]),
    )
    .option('--audit', 'also measure what would inflate the figure: seen authors, stream order, giveaways');
  withRuntimeOptions(withCorpusOptions(withPipelineOptions(command)))
    .addHelpText(
      'after',
      examples(
        'stylome evaluate letters.csv',
        'stylome evaluate blogs.jsonl.gz --label age --json',
        'stylome evaluate essays.xlsx --preset litvinova-relu --balance --mask gender-marks',
      ),
    )
    .action(async (paths, flags) => (await import('../actions/evaluate.js')).evaluate(paths, flags));
}
