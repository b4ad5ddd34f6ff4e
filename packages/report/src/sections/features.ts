import { sum } from '@stylome/core';
import type { ExperimentResults, Histogram } from '@stylome/evaluation/experiment';
import { type Block, chart, estimate, fold, heading, type Section, table } from '../blocks.js';
import { shortened } from '../charts/canvas.js';
import { lineChart, perChart } from '../charts/lines.js';
import { barChart } from '../charts/rows.js';
import { counted, listed, quoted } from '../format.js';
import { type Placed, studiesOf, titleOf } from '../scores.js';

type Features = Placed<'features'>;

const MOST_BARS = 30;
const NAMED_IN_SUMMARY = 3;

/** A feature's full name is PACK:NAME. */
function nameParts(feature: string): { pack: string; own: string } {
  const colon = feature.indexOf(':');
  return { pack: feature.slice(0, Math.max(0, colon)), own: feature.slice(colon + 1) };
}

function histogramCharts({ feature, edges, series }: Histogram): Block[] {
  const shares = series.map(({ label, counts }) => {
    const total = sum(counts) || 1;
    const points = edges.map(
      (edge, bin) => [edge, (100 * counts[Math.min(bin, counts.length - 1)]) / total] as const,
    );
    return { label, points };
  });
  return perChart(shares).map((some) =>
    chart(`${feature.replace(':', ': ')}.`, () =>
      lineChart(some, { x: shortened(nameParts(feature).own), y: '% of documents', bins: true }),
    ),
  );
}

function histogramBlocks(study: Features): Block[] {
  const { name, corpus, histograms } = study;
  if (histograms.length === 0) return [];
  const bins = histograms.flatMap(({ feature, edges, series }) =>
    series.flatMap(({ label, counts }) =>
      counts.map((count, bin) => ({ feature, label, count, from: edges[bin], to: edges[bin + 1] })),
    ),
  );
  return [
    heading(titleOf(study, quoted(corpus))),
    { kind: 'row', blocks: histograms.flatMap(histogramCharts) },
    ...fold(
      'The counts',
      table(`${name}-histograms`, `Documents of ${quoted(corpus)} in each bin.`, bins, [
        ['Feature', ({ feature }) => feature],
        ['Class', ({ label }) => label],
        ['From', ({ from }) => from],
        ['To', ({ to }) => to],
        ['Documents', ({ count }) => count],
      ]),
    ),
  ];
}

export function histogramsSection(results: ExperimentResults): Section {
  const overlap =
    results.task === 'classify'
      ? 'The more the classes overlap, the less a feature says about any one document. '
      : '';
  return {
    title: 'Feature histograms',
    guide: `${overlap}The outer bins also hold the values beyond them.`,
    blocks: studiesOf(results, 'features').flatMap(histogramBlocks),
  };
}

function topBlocks(study: Features): Block[] {
  const { name, corpus, pipeline, top, minAuthors } = study;
  const subject = `${quoted(pipeline)} on ${quoted(corpus)}`;
  const labels = [...new Set(top.map(({ label }) => label))].sort();
  const parts = top.map((feature) => nameParts(feature.name));
  const mixed = parts.some(({ pack }) => pack !== parts[0].pack);
  const names = parts.map(({ pack, own }) => (mixed ? `${pack}: ${quoted(own)}` : quoted(own)));
  const bars = top.slice(0, MOST_BARS).map((feature, place) => ({
    label: names[place],
    value: feature.strength,
    group: labels.indexOf(feature.label),
    note: shortened(feature.label),
  }));
  const shown = minAuthors > 1 ? `, among those that ${counted(minAuthors, 'author')} or more use` : '';
  return [
    heading(titleOf(study, subject)),
    chart(`The strongest features${shown}, and the label that each goes with.`, () =>
      barChart(bars, 'Strength, where the strongest has 1'),
    ),
    ...fold(
      'As a table',
      table(name, `The strongest features of ${subject}.`, top, [
        ['Feature', (feature) => feature.name],
        ['Goes with', ({ label }) => label],
        ['Strength', ({ strength }) => estimate(strength)],
        ['Authors who use it', ({ authors }) => authors],
      ]),
    ),
  ];
}

export function topFeaturesSection(results: ExperimentResults): Section {
  const studies = studiesOf(results, 'features').filter(({ top }) => top.length > 0);
  return {
    title: 'Top features',
    guide:
      'What a model of the whole corpus leans on most. This describes the model, and is no test of significance: it may reflect topic or genre.',
    blocks: studies.flatMap(topBlocks),
    findings: studies.map(({ corpus, pipeline, top }) => {
      const names = top
        .slice(0, NAMED_IN_SUMMARY)
        .map(({ name, label }) => `${quoted(nameParts(name).own)} (${label})`);
      return `On ${quoted(corpus)}, ${quoted(pipeline)} leans most on ${listed(names)}.`;
    }),
  };
}
