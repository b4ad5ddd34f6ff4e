import type { CorpusFacts, ExperimentResults, Study } from '@stylome/evaluation/experiment';
import { list, paragraph, type Section } from '../blocks.js';
import { counted, listed, quoted } from '../format.js';
import { METRICS } from '../scores.js';

function corpusText({ name, documents, authors }: CorpusFacts): string {
  const writers = authors === null ? ', authors unknown' : ` by ${counted(authors, 'author')}`;
  return `${quoted(name)} (${counted(documents, 'document')}${writers})`;
}

function repeats(study: Study): boolean {
  const measured =
    'results' in study
      ? study.results
      : 'variants' in study
        ? study.variants
        : 'nested' in study
          ? [study.nested]
          : [];
  return measured.some((one) => one?.details.kind === 'repeated');
}

export function summarySection(
  { label, metric, corpora, studies }: ExperimentResults,
  findings: readonly string[],
): Section {
  const { name, meaning } = METRICS[metric];
  const repeated = studies.some(repeats)
    ? '; beside the mean of repeated splits, it holds the middle 95% of them'
    : '';
  return {
    title: 'Summary',
    blocks: [
      paragraph(
        `How well can ${quoted(label)} be predicted from the texts of ${listed(corpora.map(corpusText))}? ` +
          `The measure is ${name[0].toLowerCase()}${name.slice(1)}: ${meaning}.`,
      ),
      ...list(findings),
      paragraph(
        `A range in brackets is a 95% interval, from resampling authors${repeated}. ` +
          'Only a figure for unseen authors says how a model will do on new people.',
      ),
    ],
  };
}
