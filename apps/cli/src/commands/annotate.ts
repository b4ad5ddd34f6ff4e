import { examples } from '@stylome/terminal';
import type { Command } from 'commander';
import { withReadingOptions } from '../corpus-options.js';
import { withLanguageOptions, withRuntimeOptions } from '../options.js';

export function addAnnotate(program: Command): void {
  const command = program
    .command('annotate')
    .description("print each word's lemma, part of speech and morphology, as CoNLL-U")
    .argument('<input...>', 'text files or a corpus; - is standard input');
  withRuntimeOptions(withReadingOptions(withLanguageOptions(command)))
    .addHelpText(
      'after',
      examples('stylome annotate letter.txt', 'stylome annotate essays.xlsx --language ru > essays.conllu'),
    )
    .action(async (paths, flags) => (await import('../actions/annotate.js')).annotate(paths, flags));
}
