// Only commands' definitions load here. Each imports its action when it runs, so that --help is instant.
import { readFileSync } from 'node:fs';
import { examples, runProgram } from '@stylome/terminal';
import { Command } from 'commander';
import { addAnnotate } from './commands/annotate.js';
import { addCorpus } from './commands/corpus.js';
import { addCorrelate } from './commands/correlate.js';
import { addDemo } from './commands/demo.js';
import { addEvaluate } from './commands/evaluate.js';
import { addFeatures } from './commands/features.js';
import { addPlugins } from './commands/plugins.js';
import { addPredict } from './commands/predict.js';
import { addStream } from './commands/stream.js';
import { addTrain } from './commands/train.js';

const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')) as {
  version: string;
};

const program = new Command('stylome')
  .description('Learn from labelled texts to predict a label of their writers, measured on unseen authors.')
  .version(version)
  .addHelpText(
    'after',
    examples(
      'stylome demo',
      'stylome evaluate letters.csv --label gender',
      'stylome train letters.csv --out letters.model',
      'stylome predict letter.txt --model letters.model --explain',
    ),
  );

for (const add of [
  addDemo,
  addEvaluate,
  addTrain,
  addPredict,
  addStream,
  addFeatures,
  addCorrelate,
  addAnnotate,
  addCorpus,
  addPlugins,
])
  add(program);

await runProgram(program);
