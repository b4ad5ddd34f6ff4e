// Only the commands' definitions load here. Each imports its work when it runs, so that --help is instant.
import { createRequire } from 'node:module';
import { examples, printLines, runProgram, wholeNumber, withRuntimeOptions } from '@stylome/terminal';
import { Command } from 'commander';

const { version } = createRequire(import.meta.url)('../package.json') as { version: string };

const program = new Command('stylome-eval')
  .description('Run the studies in an experiment file, and write their tables and a report.')
  .version(version)
  .addHelpText(
    'after',
    examples(
      'stylome-eval run experiment.yaml --out results',
      'stylome-eval run experiment.yaml --out results --corpora data --queue redis://localhost:6379',
      'stylome-eval worker --corpora data --queue redis://localhost:6379',
    ),
  );

withRuntimeOptions(
  program
    .command('run')
    .description('run an experiment; finished cells are kept, so a second run does only what is new')
    .argument('<experiment>', 'a YAML or JSON file')
    .requiredOption('--out <folder>', 'where to write results.json, report.html and the tables')
    .option('--corpora <folder>', "where the corpora's paths start (default: the experiment file's folder)")
    .option('--cache <folder>', 'where to keep finished cells (default: cells, in the output folder)')
    .option('--queue <url>', 'send the cells to workers through this Redis server'),
).action(async (path, flags) => (await import('./run.js')).run(path, flags));

withRuntimeOptions(
  program
    .command('worker')
    .description("run cells from a queue, on this machine's copy of the corpora")
    .requiredOption('--queue <url>', 'the Redis server, as redis://HOST:PORT')
    .option('--corpora <folder>', "where the corpora's paths start", '.')
    .option(
      '--lease <seconds>',
      'how long this worker may be silent before its cells go to another',
      wholeNumber(1),
      120,
    ),
).action(async (flags) => (await import('./worker.js')).work(flags));

program
  .command('schema')
  .description('print the JSON Schema of experiment files, for an editor')
  .action(async () => {
    const { experimentJsonSchema } = await import('@stylome/evaluation/experiment');
    await printLines([JSON.stringify(experimentJsonSchema(), null, 2)]);
  });

await runProgram(program);
