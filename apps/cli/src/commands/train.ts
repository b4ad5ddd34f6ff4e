import { examples, repeated } from '@stylome/terminal';
import type { Command } from 'commander';
import { withCorpusOptions } from '../corpus-options.js';
import { withPipelineOptions, withRuntimeOptions, withValidationOptions } from '../options.js';

export function addTrain(program: Command): void {
  const command = program
    .command('train')
    .description('train a model, validate and calibrate it on unseen authors, and save it')
    .argument('<corpus...>', 'files, folders or archives; - is standard input')
    .requiredOption('-o, --out <model>', 'the model file to write')
    .option(
      '--test <corpus>',
      'also measure the model on another corpus, for its card (repeatable)',
      repeated,
    )
    .option('--notice <text>', "the corpus's source and terms, for the model's card");
  withValidationOptions(command).option(
    '--no-validate',
    'quicker, but with no measured figure and no calibration',
  );
  withRuntimeOptions(withCorpusOptions(withPipelineOptions(command)))
    .addHelpText(
      'after',
      examples(
        'stylome train letters.csv --out letters.model',
        'stylome train blogs/ --label age --out age.model',
      ),
    )
    .action(async (paths, flags) => (await import('../actions/train.js')).train(paths, flags));
}
