import { createPredictor, type Document } from '@stylome/core';
import type { ExperimentFile, ExperimentResults } from '@stylome/evaluation/experiment';
import { detectLanguage, loadModel, type Runtime, trainCorpus } from '@stylome/node';
import { runExperiment } from '@stylome/node/experiment';
import { openRuntime } from '@stylome/presets/runtime';
import { renderReport } from '@stylome/report';
import { count, printLines, progressBar, table, withInterval } from '@stylome/terminal';
import { loadAddresses } from '../demo-corpus.js';
import { saveDemoReport } from '../demo-report.js';
import { installHint, publishedModelPath } from '../model-file.js';
import { cardLines } from '../views/card.js';
import { predictionLines } from '../views/prediction.js';

const HELD_BACK = ['Abraham Lincoln', 'Ronald Reagan'];
const onFit = progressBar('Fitting');

const PARTY: ExperimentFile = {
  title: 'Does a passage show its president’s party?',
  description: 'Passages of 250 words from the State of the Union addresses, from 1901 on.',
  label: 'party',
  corpora: { addresses: {} },
  studies: [
    { study: 'results', protocols: [{ split: 'random' }, { split: 'author' }] },
    { study: 'features' },
  ],
};

async function showEra(runtime: Runtime, passages: readonly Document[]): Promise<void> {
  await printLines([`1. Train: which era is a passage from? ${HELD_BACK.join(' and ')} are held back.`, '']);
  const training = passages.filter(({ author = '' }) => !HELD_BACK.includes(author));
  const { model } = await trainCorpus(runtime, training, { label: 'era', onFit });
  const predictor = await createPredictor(model, runtime.registry, detectLanguage);
  const unseen = HELD_BACK.flatMap((name) => passages.filter(({ author }) => author === name).slice(1, 2));
  const odd = [
    { id: 'A note', text: 'Thank you.' },
    { id: 'A line of Russian', text: 'Вчера мы долго гуляли по старому парку и говорили о книгах.' },
  ];
  const predictions = [
    ...(await predictor.predict(unseen, { explain: 4 })),
    ...(await predictor.predict(odd)),
  ];
  await printLines([
    ...cardLines(model),
    '',
    '2. Predict, explain, and abstain.',
    '',
    ...predictionLines(predictions, true),
    '',
  ]);
}

async function showSplit(runtime: Runtime, passages: readonly Document[]): Promise<ExperimentResults> {
  await printLines(["3. Evaluate: can a passage show its president's party (from 1901 on)?", '']);
  const results = await runExperiment(runtime, PARTY, {
    documents: { addresses: passages },
    onCell: ({ done, total }) => onFit(done, total),
  });
  const rows = results.studies
    .flatMap((study) => (study.study === 'results' ? study.results : []))
    .map(({ protocol, score }) => [protocol, withInterval(score.value, score.interval)]);
  await printLines([
    ...table(['Split', 'Balanced accuracy (95% interval)'], rows),
    '',
    'A random split tests on presidents that it trained on, so it rewards recognising the man.',
    'Only the second figure says anything about party. Stylome splits by author unless told otherwise.',
  ]);
  return results;
}

const LETTER =
  'Dear Sam, thank you so much for the book. I read it on the train and almost missed my stop, ' +
  'and now my sister wants to borrow it. Come and see us when the garden is out.';

async function showStarterModel(runtime: Runtime): Promise<void> {
  await printLines(['', '5. With no training: stylome predict letter.txt --model en-blogs', '']);
  const path = await publishedModelPath('en-blogs');
  if (!path) return printLines([installHint('en-blogs')]);
  const predictor = await createPredictor(await loadModel(path), runtime.registry, detectLanguage);
  await printLines([
    ...cardLines(predictor.model),
    '',
    `An invented letter: "${LETTER}"`,
    '',
    ...predictionLines(await predictor.predict([{ id: 'letter.txt', text: LETTER }]), true),
    '',
    "That is a weak tendency in one corpus's labels, and no evidence about a person.",
  ]);
}

export async function demo(): Promise<void> {
  const passages = await loadAddresses();
  const runtime = await openRuntime({});
  const presidents = new Set(passages.map(({ author }) => author)).size;
  await printLines([
    `${count(passages.length)} passages from the State of the Union addresses of ${presidents} presidents.`,
    '',
  ]);
  await showEra(runtime, passages);
  const report = await saveDemoReport(renderReport(await showSplit(runtime, passages)));
  await printLines(['', `4. Report: open ${report} in a browser, for the charts and the top features.`]);
  await showStarterModel(runtime);
}
