import { type Lab, type Planned, runAll } from '../lab.js';
import type { ResultsStudy } from '../results.js';
import type { StudyEntry, StudyProtocol } from '../schema.js';
import type { Scored } from '../scores.js';

async function planTable(
  lab: Lab,
  corpus: string,
  pipelines: readonly string[],
  protocol: StudyProtocol,
): Promise<Planned<Omit<ResultsStudy, 'study'>>> {
  const planned: Planned<Scored>[] = [];
  for (const pipeline of pipelines)
    planned.push(
      lab.plan([corpus], 'score', { protocol, spec: await lab.pipeline({ corpus, pipeline }, protocol) }),
    );
  return async () => {
    const scored = await runAll(planned);
    return {
      results: scored.map(({ measured }, at) => ({ corpus, pipeline: pipelines[at], ...measured })),
      comparisons: scored.slice(1).map((other, at) => ({
        corpus,
        pipeline: pipelines[at + 1],
        against: pipelines[0],
        protocol: other.measured.protocol,
        difference: lab.difference(other, scored[0]),
      })),
    };
  };
}

export async function planResults(lab: Lab, study: StudyEntry<'results'>): Promise<Planned<ResultsStudy>> {
  const planned: Planned<Omit<ResultsStudy, 'study'>>[] = [];
  for (const corpus of lab.namesIn(study, 'corpora')) {
    for (const protocol of study.protocols)
      planned.push(await planTable(lab, corpus, lab.namesIn(study, 'pipelines'), protocol));
  }
  return async () => {
    const tables = await runAll(planned);
    return {
      study: 'results',
      results: tables.flatMap(({ results }) => results),
      comparisons: tables.flatMap(({ comparisons }) => comparisons),
    };
  };
}
