import { planAudit } from '../audit/plan.js';
import { at, ExperimentError } from './check.js';
import { Lab, type LabHost, type Planned } from './lab.js';
import type { ExperimentResults, Provenance, Study, Subject } from './results.js';
import type { Experiment, StudyEntry } from './schema.js';
import { planAblation } from './studies/ablation.js';
import { planFeatures } from './studies/features.js';
import { planMatrix } from './studies/matrix.js';
import { planResults } from './studies/results.js';
import { planTuning } from './studies/tuning.js';

/** An entry gives one study for each of its corpora and pipelines, unless it sets them side by side. */
async function planEntry(lab: Lab, entry: StudyEntry): Promise<Planned<Study>[]> {
  if (entry.study === 'results') return [await planResults(lab, entry)];
  const planned: Planned<Study>[] = [];
  if (entry.study === 'matrix') {
    for (const pipeline of lab.namesIn(entry, 'pipelines'))
      planned.push(await planMatrix(lab, entry, pipeline));
    return planned;
  }
  const plan = { audit: planAudit, tuning: planTuning, ablation: planAblation, features: planFeatures }[
    entry.study
  ] as (lab: Lab, entry: StudyEntry, subject: Subject) => Promise<Planned<Study>>;
  for (const subject of lab.subjectsOf(entry)) planned.push(await plan(lab, entry, subject));
  return planned;
}

/** Checks every study against the plugins and the corpora, and only then runs them. */
export async function runStudies(
  experiment: Experiment,
  host: LabHost,
  software: Pick<Provenance, 'node' | 'packages'>,
): Promise<ExperimentResults> {
  const lab = new Lab(experiment, host);
  const { task, metric } = lab;
  const corpora = [...host.corpora.values()];
  const odd = corpora.find((corpus) => corpus.task !== task);
  if (odd) {
    throw new ExperimentError(
      ['corpora', odd.facts.name],
      `Its label is one to ${odd.task}, and that of ${corpora[0].facts.name} one to ${task}. Choose with "task".`,
    );
  }
  const planned: { title?: string; run: Planned<Study> }[] = [];
  for (const [index, entry] of experiment.studies.entries()) {
    for (const run of await at(['studies', index], () => planEntry(lab, entry)))
      planned.push({ title: entry.title, run });
  }
  const { title, description, label, seed } = experiment;
  return {
    title,
    description,
    label,
    task,
    metric,
    corpora: corpora.map(({ facts }) => facts),
    studies: await Promise.all(
      planned.map(async (study) => ({ title: study.title, ...(await study.run()) })),
    ),
    provenance: { seed, ...software, pipelines: lab.pipelinesUsed() },
  };
}
