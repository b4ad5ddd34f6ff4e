import type { Audit, Difference, Metric } from '../experiment/results.js';

const ORDER_WORDS = {
  file: "in the file's order",
  time: 'in time order',
  author: 'that goes author by author',
};

/** An order has runs of one label if repeating the previous one does this much better there than shuffled. */
const CLEAR_RUNS = 0.2;

const figure = (value: number): string => value.toFixed(3);

/** Says in words which gaps are clear: those whose whole interval is on the flattering side of 0. */
export function findingsOf(
  { splits, streams, masks, markers }: Omit<Audit, 'findings'>,
  metric: Metric,
): string[] {
  const flatters = ({ interval: [low, high] }: Difference): boolean =>
    metric === 'meanAbsoluteError' ? high < 0 : low > 0;
  const findings: string[] = [];
  if (splits) {
    const both = `${figure(splits.random.value)} against ${figure(splits.unseen.value)} on unseen authors`;
    findings.push(
      flatters(splits.gap)
        ? `A random split flatters the pipeline: ${both}. It rewards recognising people, so report the second figure.`
        : `A random split is not clearly better: ${both}.`,
    );
  } else
    findings.push(
      'The corpus names no authors, so nothing can show how much of a figure comes from recognising people.',
    );
  if (streams) {
    const [shuffled, ...others] = streams.orders;
    const flattering = others.filter(
      ({ gap, previousLabel }) => flatters(gap) || previousLabel > shuffled.previousLabel + CLEAR_RUNS,
    );
    if (flattering.length === 0) findings.push('No order of the stream is clearly better than shuffled.');
    for (const { order, score, accuracy, previousLabel } of flattering) {
      findings.push(
        `On a stream ${ORDER_WORDS[order as keyof typeof ORDER_WORDS]}, ${streams.learner} scores ${figure(score.value)} against ${figure(shuffled.score.value)} shuffled. ` +
          `There, repeating the previous label has an accuracy of ${figure(previousLabel)}, and the learner ${figure(accuracy)}.`,
      );
    }
  }
  for (const { mask, unmasked, masked, gap } of masks) {
    const both = `${figure(unmasked.value)} without it and ${figure(masked.value)} with it`;
    findings.push(
      flatters(gap)
        ? `Part of the figure rests on what the mask ${mask} hides: ${both}.`
        : `The mask ${mask} does no clear harm to the figure: ${both}.`,
    );
  }
  if (markers && markers.marked > 0) {
    findings.push(
      `${markers.marked} of the ${markers.examined} authors with enough documents have a feature that marks them and not their class, such as a signature.`,
    );
  }
  return findings;
}
