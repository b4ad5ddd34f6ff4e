import { commaList, repeated, wholeNumber } from '@stylome/terminal';
import { type Command, Option } from 'commander';

export interface PipelineFlags {
  readonly label?: string;
  readonly language?: string;
  readonly preset?: string;
  readonly features?: string[];
  readonly transforms?: string[];
  readonly learner?: string;
  readonly mask?: string[];
  readonly set?: string[];
}

export interface ValidationFlags {
  readonly task?: 'classify' | 'regress';
  readonly balance?: boolean;
  readonly folds?: number;
  readonly foldsFrom?: string;
}

export { type RuntimeFlags, withRuntimeOptions } from '@stylome/terminal';

export function withLanguageOptions(command: Command): Command {
  return command
    .optionsGroup('Pipeline:')
    .option('--language <code>', 'the language of the texts (default: detected)')
    .option('--mask <id>', 'hide something from every pack, such as gender-marks (repeatable)', commaList);
}

export function withFeatureOptions(command: Command): Command {
  return withLanguageOptions(command)
    .option('--label <field>', 'the field to predict (default: gender)')
    .option('--preset <name>', 'a named pipeline; see "stylome plugins list"')
    .option('--features <ids>', 'feature packs, with commas between them', commaList)
    .option(
      '--set <id.option=value>',
      'set an option of a pack, transform, learner or reader; @FILE reads the value from a file',
      repeated,
    );
}

export function withPipelineOptions(command: Command): Command {
  return withFeatureOptions(command)
    .option(
      '--transforms <ids>',
      'transforms in order, or "none" (default: those that suit the learner)',
      commaList,
    )
    .option('--learner <id>', 'the learner');
}

export function withValidationOptions(command: Command): Command {
  return command
    .optionsGroup('Validation:')
    .addOption(
      new Option('--task <task>', 'default: a numeric label with more than ten values regresses').choices([
        'classify',
        'regress',
      ]),
    )
    .option('--balance', 'use a random choice of authors, equally many from each class')
    .option('--folds <n>', 'the number of folds (default: 5)', wholeNumber(2))
    .addOption(
      new Option('--folds-from <field>', 'take the folds from this field').conflicts(['folds', 'split']),
    );
}
