import { isInputError, type PipelineSpec } from '@stylome/core';
import { SEEN_AUTHORS } from '../cautions.js';
import { type Lab, type Planned, runAll } from '../experiment/lab.js';
import type { StreamProtocol } from '../experiment/protocols.js';
import type { Audit, AuditStudy, Subject } from '../experiment/results.js';
import type { StudyEntry, StudyProtocol } from '../experiment/schema.js';
import type { Scored } from '../experiment/scores.js';
import { DEFAULT_FOLDS } from '../splits.js';
import type { StreamFigures } from '../stream/tally.js';
import { findingsOf } from './findings.js';

type PlanScore = (protocol: StudyProtocol, spec: PipelineSpec) => Planned<Scored>;

function foldsOf(protocol: StudyProtocol): number {
  return 'folds' in protocol ? protocol.folds : DEFAULT_FOLDS;
}

/** The protocol's result, unless its folds cut through authors or it tests other documents than its `pair`, as a published split does. */
function planUnseen(
  plan: PlanScore,
  protocol: StudyProtocol,
  spec: PipelineSpec,
): (pair?: Promise<Scored>) => Promise<Scored> {
  const asked = plan(protocol, spec);
  const byAuthor = plan({ split: 'author', folds: foldsOf(protocol) }, spec);
  return async (pair) => {
    const given = await asked();
    const { cautions, documents } = given.measured;
    const isOther = pair && (await pair).measured.documents !== documents;
    return cautions.includes(SEEN_AUTHORS) || isOther ? byAuthor() : given;
  };
}

function planSplits(
  lab: Lab,
  plan: PlanScore,
  protocol: StudyProtocol,
  spec: PipelineSpec,
): Planned<Audit['splits']> {
  const runRandom = plan({ split: 'random', folds: foldsOf(protocol) }, spec);
  const runUnseen = planUnseen(plan, protocol, spec);
  return async () => {
    const running = runRandom();
    const [random, unseen] = await Promise.all([running, runUnseen(running)]);
    return {
      random: random.measured.score,
      unseen: unseen.measured.score,
      gap: lab.difference(random, unseen),
    };
  };
}

async function planStreams(
  lab: Lab,
  plan: PlanScore,
  subject: Subject,
  { masks, learner }: PipelineSpec,
  preset: string,
): Promise<Planned<Audit['streams']>> {
  const { facts, dated } = lab.corpus(subject.corpus);
  const orders: StreamProtocol['order'][] = ['shuffled', 'file'];
  if (dated) orders.push('time');
  if (facts.authors !== null) orders.push('author');
  const protocols = orders.map((order) => ({ split: 'stream', order }) as const);
  // Runs of one label are the corpus's own, so another learner can show them for a pipeline that cannot stream.
  const online = 'start' in (await lab.host.registry.get('learners', learner.id));
  const probe = (): Promise<PipelineSpec> => lab.resolve(subject.corpus, { preset, masks }, protocols[0]);
  const spec = await (online ? lab.pipeline(subject, protocols[0]) : probe()).catch((error: unknown) => {
    if (!isInputError(error)) throw error;
    return probe();
  });
  const planned = protocols.map((protocol) => plan(protocol, spec));
  return async () => {
    const scored = await runAll(planned);
    return {
      learner: spec.learner.id,
      orders: scored.map((one, place) => {
        const { score, details } = one.measured;
        const { accuracy, baselines } = (details as { figures: StreamFigures }).figures;
        const gap = lab.difference(one, scored[0]);
        return { order: orders[place], score, accuracy, previousLabel: baselines.previousLabel, gap };
      }),
    };
  };
}

async function planMasks(
  lab: Lab,
  plan: PlanScore,
  protocol: StudyProtocol,
  spec: PipelineSpec,
): Promise<Planned<Audit['masks']>> {
  const language = spec.language ? await lab.host.registry.find('languages', spec.language) : undefined;
  const planned = (language?.masks ?? []).map(({ id }) => {
    const { masks = [] } = spec;
    const lists = [masks.filter((mask) => mask !== id), [...new Set([...masks, id])]];
    const both = lists.map((list) => planUnseen(plan, protocol, { ...spec, masks: list }));
    return async () => {
      const [unmasked, masked] = await runAll(both);
      const gap = lab.difference(unmasked, masked);
      return { mask: id, unmasked: unmasked.measured.score, masked: masked.measured.score, gap };
    };
  });
  return () => runAll(planned);
}

export async function planAudit(
  lab: Lab,
  { protocol, streamPreset }: StudyEntry<'audit'>,
  subject: Subject,
): Promise<Planned<AuditStudy>> {
  const { corpus } = subject;
  const spec = await lab.pipeline(subject);
  const named = lab.corpus(corpus).facts.authors !== null;
  const plan: PlanScore = (how, what) => lab.plan([corpus], 'score', { protocol: how, spec: what });
  const none = (): Promise<null> => Promise.resolve(null);
  const runSplits = named ? planSplits(lab, plan, protocol, spec) : none;
  const runStreams =
    lab.task === 'classify' ? await planStreams(lab, plan, subject, spec, streamPreset) : none;
  const runMasks = await planMasks(lab, plan, protocol, spec);
  const findMarkers = named
    ? lab.plan([corpus], 'authorMarkers', { spec, quote: lab.experiment.quote })
    : none;
  return async () => {
    const [splits, streams, masks, markers] = await Promise.all([
      runSplits(),
      runStreams(),
      runMasks(),
      findMarkers(),
    ]);
    const parts = { splits, streams, masks, markers };
    return { study: 'audit', ...subject, ...parts, findings: findingsOf(parts, lab.metric) };
  };
}
