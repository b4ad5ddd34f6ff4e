import { examples } from '@stylome/terminal';
import { type Command, Option } from 'commander';
import { withRuntimeOptions } from '../options.js';

export function addPlugins(program: Command): void {
  const plugins = program.command('plugins').description('list, write and check plugins');

  const list = plugins
    .command('list')
    .description('list the languages, packs, transforms, learners, readers and presets')
    .argument('[id]', "show this one's options and features");
  withRuntimeOptions(list)
    .addHelpText('after', examples('stylome plugins list', 'stylome plugins list en/stylometric'))
    .action(async (id, flags) => (await import('../actions/plugins-list.js')).listPlugins(id, flags));

  plugins
    .command('new')
    .description('write a working plugin package, with tests, into a new folder')
    .argument('<name>', "the package's name")
    .addOption(
      new Option('--kind <kind>', 'default: a language if the name gives one, else a pack').choices([
        'language',
        'pack',
        'learner',
        'reader',
      ]),
    )
    .option('--language <code>', 'the language, by ISO 639 code or English name (default: from the name)')
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      examples('stylome plugins new stylome-lang-it', 'stylome plugins new endings --kind pack'),
    )
    .action(async (name, flags) => (await import('../actions/plugins-new.js')).newPlugin(name, flags));

  const check = plugins
    .command('check')
    .description('run the conformance checks on a plugin')
    .argument('<package>', "the plugin's package name or path");
  withRuntimeOptions(check)
    .addHelpText('after', examples('stylome plugins check ./stylome-lang-it'))
    .action(async (name, flags) => (await import('../actions/plugins-check.js')).checkPackage(name, flags));
}
