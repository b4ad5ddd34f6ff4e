import type { AblationVariant, ExperimentResults } from '@stylome/evaluation/experiment';
import { type Block, chart, heading, type Section, table } from '../blocks.js';
import { figure, quoted } from '../format.js';
import { cautionsOf, type Placed, Scoring, studiesOf, titleOf } from '../scores.js';

type Ablation = Placed<'ablation'>;
type Variant = AblationVariant & { readonly corpus: string };

const MODES = ['all', 'only', 'without'];

function variantsOf({ variants, corpus }: Ablation): Variant[] {
  return variants
    .map((variant) => ({ ...variant, corpus }))
    .sort((a, b) => MODES.indexOf(a.mode) - MODES.indexOf(b.mode));
}

function labelOf({ mode, group }: Variant): string {
  return mode === 'all' ? 'All features' : `${mode === 'only' ? 'Only' : 'Without'} ${group}`;
}

function finding(study: Ablation, scoring: Scoring): string {
  const [all, ...variants] = variantsOf(study);
  const ranked = scoring.bestFirst(variants, ({ score }) => score.value);
  const alone = ranked.find(({ mode }) => mode === 'only');
  const missed = ranked.findLast(
    (variant) => variant.mode === 'without' && scoring.gain(variant) < scoring.gain(all),
  );
  return [
    `With all its features, ${quoted(study.pipeline)} on ${quoted(study.corpus)} scores ${scoring.verdict(all)}.`,
    ...(alone
      ? [`The best group alone is ${quoted(alone.group ?? '')} (${figure(alone.score.value)}).`]
      : []),
    ...(missed
      ? [`It does worst without ${quoted(missed.group ?? '')} (${figure(missed.score.value)}).`]
      : []),
  ].join(' ');
}

function studyBlocks(study: Ablation, scoring: Scoring): Block[] {
  const variants = variantsOf(study);
  const subject = `${quoted(study.pipeline)} on ${quoted(study.corpus)}`;
  const caption = `Groups of features for ${subject}: ${variants[0].protocol}.`;
  return [
    heading(titleOf(study, subject)),
    chart(caption, () => scoring.draw(variants, labelOf)),
    ...table<Variant>(study.name, caption, variants, [
      ['Features', labelOf],
      ...scoring.columns(),
      ['Difference from all features', ({ difference }) => difference],
    ]),
    ...cautionsOf(variants),
  ];
}

export function ablationSection(results: ExperimentResults): Section {
  const scoring = new Scoring(results);
  const studies = studiesOf(results, 'ablation');
  return {
    title: 'Feature groups',
    guide:
      'A group alone shows what it can do. Leaving it out shows what it adds to the others, which may be little if they overlap.',
    blocks: studies.flatMap((study) => studyBlocks(study, scoring)),
    findings: studies.map((study) => titleOf(study, finding(study, scoring))),
  };
}
