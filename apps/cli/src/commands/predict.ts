import { examples, wholeNumber } from '@stylome/terminal';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { withReadingOptions } from '../corpus-options.js';
import { withRuntimeOptions } from '../options.js';

function probability(value: string): number {
  const number = Number(value.replace(',', '.'));
  if (!(number >= 0 && number <= 1))
    throw new InvalidArgumentError('Give a probability from 0 to 1, such as 0.8.');
  return number;
}

export function addPredict(program: Command): void {
  const command = program
    .command('predict')
    .description('predict the label of texts, or say why it cannot')
    .argument('[input...]', 'text files or a corpus; - or nothing is standard input')
    .requiredOption('-m, --model <model>', 'a model file, or the name of a published model such as en-blogs')
    .addOption(
      new Option('--by <unit>', 'give one verdict for each document, or for each author').choices([
        'document',
        'author',
      ]),
    )
    .option('--min-confidence <p>', 'abstain when the likeliest class has a lower probability', probability)
    .addOption(
      new Option('--explain', 'show the features and the text that moved each score').conflicts('shares'),
    )
    .addOption(
      new Option('--top <n>', 'how many features --explain lists (default: 10)')
        .argParser(wholeNumber(1))
        .implies({ explain: true }),
    )
    .option(
      '--shares',
      "estimate each class's share of the whole collection, corrected for the model's errors",
    )
    .option('--card', 'show what the model was trained on and how well it did, and predict nothing');
  withRuntimeOptions(withReadingOptions(command))
    .addHelpText(
      'after',
      examples(
        'stylome predict letter.txt --model en-blogs --explain',
        'stylome predict posts.csv --model letters.model --by author --json',
        'stylome predict forum.jsonl --model letters.model --shares',
      ),
    )
    .action(async (paths, flags) => (await import('../actions/predict.js')).predict(paths, flags));
}
