import { expect } from 'vitest';
import { inventRows, toCsv } from '../invented-corpus.js';

const EXPERIMENT = {
  title: 'Invented letters',
  corpora: { letters: { path: 'letters.csv' } },
  studies: [{ study: 'results' }],
};

/** Trains, predicts for writers that the model has not seen, and writes a report. */
export async function expectMainJob(project, language) {
  const unseen = inventRows(language, { writers: 2, seed: 2 });
  project.write('letters.csv', toCsv(inventRows(language)));
  project.write('unseen.csv', toCsv(unseen.map(({ id, text }) => ({ id, text }))));

  await project.command('stylome train letters.csv --out letters.model');
  const lines = await project.command('stylome predict unseen.csv --model letters.model --json');
  const labels = lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).label);
  expect(labels).toEqual(unseen.map(({ gender }) => gender));

  project.write('experiment.json', JSON.stringify(EXPERIMENT));
  await project.command(`stylome-eval run experiment.json --out ${language}`);
  const { corpora, studies } = JSON.parse(project.read(`${language}/results.json`));
  expect(corpora[0].language).toBe(language);
  expect(studies[0].results[0].score.value).toBeGreaterThan(0.9);
  expect(project.read(`${language}/report.html`)).toMatch(/<h1>Invented letters.*<svg/s);
}
