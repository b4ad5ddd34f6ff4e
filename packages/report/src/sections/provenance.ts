import type { Step } from '@stylome/core';
import type { ExperimentResults } from '@stylome/evaluation/experiment';
import { fold, paragraph, type Section, table } from '../blocks.js';
import { settingText } from '../format.js';
import { SIZE_COLUMNS } from '../scores.js';

/** An option may hold a whole word list, whose licence may not let it travel with a report. */
const LONGEST_TEXT_OPTION = 80;

function stepText({ id, options = {} }: Step): string {
  const abridged = (_: string, value: unknown): unknown =>
    typeof value === 'string' && value.length > LONGEST_TEXT_OPTION ? `[${value.length} characters]` : value;
  const settings = Object.entries(options)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name} = ${JSON.stringify(value, abridged)}`);
  return settings.length > 0 ? `${id} (${settings.join(', ')})` : id;
}

function tally(counts: readonly (readonly [string, number])[]): string | null {
  return counts.map(([name, count]) => `${name}: ${settingText(count)}`).join('; ') || null;
}

export function provenanceSection({ corpora, provenance }: ExperimentResults): Section {
  const { seed, node, packages, pipelines } = provenance;
  return {
    title: 'To repeat this',
    blocks: [
      paragraph(
        `The seed is ${seed}, and Node was ${node}. The same experiment file, corpora and code give the same figures.`,
      ),
      ...table<(typeof corpora)[number]>('corpora', 'The corpora, after the filters.', corpora, [
        ['Corpus', ({ name }) => name],
        ['Language', ({ language }) => language],
        ...SIZE_COLUMNS,
        [
          'Documents by class',
          ({ classes }) => tally(classes.map(({ label, documents }) => [label, documents])),
        ],
        ['Left out', ({ dropped }) => tally(Object.entries(dropped))],
        ['SHA-256', ({ hash }) => hash],
      ]),
      ...fold(
        'The pipelines',
        table('pipelines', 'The pipelines, with every option.', pipelines, [
          ['Pipeline', ({ name }) => name],
          ['Language', ({ spec }) => spec.language],
          ['Masks', ({ spec }) => spec.masks?.join(', ') || null],
          ['Features', ({ spec }) => spec.features.map(stepText).join('; ')],
          ['Transforms', ({ spec }) => spec.transforms.map(stepText).join('; ')],
          ['Learner', ({ spec }) => stepText(spec.learner)],
          [
            'Other settings',
            ({ spec: { vocabulary, weighting, threshold } }) =>
              `${stepText({ id: 'vocabulary', options: { ...vocabulary } })}; weighting: ${weighting}; threshold: ${threshold}`,
          ],
        ]),
      ),
      ...fold(
        'The versions',
        table('packages', 'The packages that took part.', packages, [
          ['Package', ({ name }) => name],
          ['Version', ({ version }) => version],
          ['SHA-256 of its code', ({ hash }) => hash],
        ]),
      ),
    ],
  };
}
