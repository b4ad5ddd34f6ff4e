import type { Command } from 'commander';
import { repeated, wholeNumber } from './program.js';

export interface RuntimeFlags {
  readonly plugin?: string[];
  readonly config?: string;
  readonly workers?: number;
  readonly json?: boolean;
}

export function withRuntimeOptions(command: Command): Command {
  return command
    .optionsGroup('General:')
    .option('--plugin <package>', 'load a plugin, by package name or path (repeatable)', repeated)
    .option('--config <file>', 'a file that lists plugins (default: stylome.config.json, if there is one)')
    .option(
      '--workers <n>',
      'threads to use; results do not depend on it (default: one for each core)',
      wholeNumber(0),
    )
    .option('--json', 'print JSON');
}
