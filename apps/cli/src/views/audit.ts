import type { Audit, Difference, Score } from '@stylome/evaluation/experiment';
import { figure, table, withInterval } from '@stylome/terminal';

function row(title: string, first: Score, second: Score, { value, interval }: Difference): string[] {
  return [title, figure(first.value), figure(second.value), withInterval(value, interval)];
}

export function auditLines({ splits, streams, masks, findings }: Audit): string[] {
  const [shuffled, ...orders] = streams?.orders ?? [];
  const rows = [
    ...(splits ? [row('Random split, unseen authors', splits.random, splits.unseen, splits.gap)] : []),
    ...orders.map(({ order, score, gap }) =>
      row(`Stream in ${order} order, shuffled`, score, shuffled.score, gap),
    ),
    ...masks.map(({ mask, unmasked, masked, gap }) => row(`No mask, ${mask}`, unmasked, masked, gap)),
  ];
  return [
    ...(rows.length > 0 ? [...table(['Audit', 'First', 'Second', 'Gap (95% interval)'], rows), ''] : []),
    ...(streams ? [`The streams use ${streams.learner}.`] : []),
    ...findings,
  ];
}
