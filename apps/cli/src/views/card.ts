import type { Model, ModelCard, PipelineSpec } from '@stylome/core';
import { count, figure, withInterval } from '@stylome/terminal';
import { corpusSize, pipelineLine } from './result.js';

const METRIC_NAMES = { balancedAccuracy: 'Balanced accuracy', meanAbsoluteError: 'Mean absolute error' };

interface FullCard extends ModelCard, Pick<Model, 'label' | 'classes'> {
  readonly task: 'classify' | 'regress';
  readonly language?: string;
  readonly features: number;
  readonly calibrated: boolean;
  readonly pipeline: PipelineSpec;
}

export function cardOf({ label, classes, spec, card, packOf, calibration }: Model): FullCard {
  const task = classes.length > 0 ? 'classify' : 'regress';
  return {
    label,
    task,
    classes,
    language: spec.language,
    ...card,
    features: packOf.length,
    calibrated: calibration !== null,
    pipeline: spec,
  };
}

export function cardLines({ label, classes, spec, card, packOf }: Model): string[] {
  const sizes = classes.map((name, index) => `${name} ${count(card.classSizes[index])}`).join(', ');
  return [
    `${classes.length > 0 ? 'Classification' : 'Regression'} of "${label}", trained on ${corpusSize(card)}${sizes && ` (${sizes})`}, with ${count(packOf.length)} features.`,
    pipelineLine(spec),
    ...card.results.map(
      ({ metric, value, interval, baseline, protocol }) =>
        `${METRIC_NAMES[metric]} ${withInterval(value, interval)}, where guessing gets ${figure(baseline)}: ${protocol}.`,
    ),
    ...(card.notice ? [card.notice] : []),
  ];
}

export function modelCautions({ card, calibration, classes }: Model): string[] {
  if (card.beatsChance === false)
    return ['This model does not beat chance in its validation. Treat its answers as guesses.'];
  if (card.beatsChance === null) {
    return [
      'This model was not validated on unseen authors, so its accuracy is unknown. It had too few of them, or validation was skipped.',
    ];
  }
  return calibration || classes.length === 0 ? [] : ["This model's probabilities are not calibrated."];
}
