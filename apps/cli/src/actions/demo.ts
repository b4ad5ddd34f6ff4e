import { createPredictor, type Document } from '@stylome/core';
import { detectLanguage, evaluateCorpus, type Runtime, trainCorpus } from '@stylome/node';
import { count, printLines, progressBar, table, withInterval } from '@stylome/terminal';
import { loadAddresses } from '../demo-corpus.js';
import { openRuntime } from '@stylome/presets/runtime';
import { cardLines } from '../views/card.js';
import { predictionLines } from '../views/prediction.js';

const HELD_BACK = ['Abraham Lincoln', 'Ronald Reagan'];
const onFit = progressBar('Fitting');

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

async function showSplit(runtime: Runtime, passages: readonly Document[]): Promise<void> {
  await printLines(["3. Evaluate: can a passage show its president's party (from 1901 on)?", '']);
  const rows: string[][] = [];
  for (const split of ['random', 'author'] as const) {
    const { task, document, protocol } = await evaluateCorpus(runtime, passages, {
      label: 'party',
      split,
      onFit,
    });
    if (task === 'classify')
      rows.push([protocol, withInterval(document.balancedAccuracy, document.intervals.balancedAccuracy)]);
  }
  await printLines([
    ...table(['Split', 'Balanced accuracy (95% interval)'], rows),
    '',
    'A random split tests on presidents that it trained on, so it rewards recognising the man.',
    'Only the second figure says anything about party. Stylome splits by author unless told otherwise.',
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
  await showSplit(runtime, passages);
}
