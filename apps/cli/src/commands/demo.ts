import type { Command } from 'commander';

export function addDemo(program: Command): void {
  program
    .command('demo')
    .description('train, evaluate and predict on the State of the Union addresses')
    .action(async () => (await import('../actions/demo.js')).demo());
}
