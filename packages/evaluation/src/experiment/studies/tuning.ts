import { InputError, type PipelineRequest, type PipelineSpec, type StepOptions } from '@stylome/core';
import { type Lab, type Planned, runAll } from '../lab.js';
import { protocolWords } from '../protocols.js';
import type { Setting, Subject, TuningStudy } from '../results.js';
import type { StudyEntry, StudyProtocol } from '../schema.js';
import { bestOf } from '../scores.js';

type Axes = TuningStudy['axes'];

const MOST_POINTS = 100_000;
/** A stream's points share one pass over the rows. Any other point is several fits, and a cell by itself. */
const STREAM_POINTS_PER_CELL = 25;

function axesOf({ grid }: StudyEntry<'tuning'>): Axes {
  const axes = Object.entries(grid).map(([name, values]) => {
    if (!/^.+\.[^.]+$/.test(name))
      throw new InputError(`The grid's "${name}" must look like ID.option, as in svm.cost.`);
    if (Array.isArray(values)) return { name, values };
    const { from, to, steps } = values;
    const valueAt = (step: number): number =>
      Number((from + ((to - from) * step) / (steps - 1)).toPrecision(12));
    return { name, values: Array.from({ length: steps }, (_, step) => valueAt(step)) };
  });
  const points = axes.reduce((count, { values }) => count * values.length, 1);
  if (axes.length === 0)
    throw new InputError('The grid is empty. Give values for an option, as in svm.cost: [0.1, 1].');
  if (points > MOST_POINTS)
    throw new InputError(`The grid has ${points} points, and the limit is ${MOST_POINTS}.`);
  return axes;
}

function requestAt(base: PipelineRequest, axes: Axes, settings: readonly Setting[]): PipelineRequest {
  const options = new Map<string, StepOptions>(Object.entries(base.options ?? {}));
  for (const [axis, { name }] of axes.entries()) {
    const id = name.slice(0, name.lastIndexOf('.'));
    options.set(id, { ...options.get(id), [name.slice(id.length + 1)]: settings[axis] });
  }
  return { ...base, options: Object.fromEntries(options) };
}

/** The value of each pipeline, on the whole corpus or within the training rows of one split. */
function planSweep(
  lab: Lab,
  corpus: string,
  specs: readonly PipelineSpec[],
  protocol: StudyProtocol,
  within?: number,
): Planned<number[]> {
  const size = protocol.split === 'stream' ? STREAM_POINTS_PER_CELL : 1;
  const alike = Map.groupBy(specs.keys(), (point) => JSON.stringify({ ...specs[point], learner: null }));
  const chunks = [...alike.values()].flatMap((points) =>
    [...Map.groupBy(points.entries(), ([place]) => Math.floor(place / size)).values()].map((chunk) =>
      chunk.map(([, point]) => point),
    ),
  );
  const planned = chunks.map((points) =>
    lab.plan([corpus], 'sweep', {
      protocol,
      spec: specs[points[0]],
      learners: points.map((point) => specs[point].learner),
      within,
    }),
  );
  return async () => {
    const found = (await runAll(planned)).flat();
    const values: number[] = [];
    for (const [place, point] of chunks.flat().entries()) values[point] = found[place];
    return values;
  };
}

export async function planTuning(
  lab: Lab,
  study: StudyEntry<'tuning'>,
  subject: Subject,
): Promise<Planned<TuningStudy>> {
  const { protocol } = study;
  const { corpus } = subject;
  const axes = axesOf(study);
  const grid = axes.reduce<Setting[][]>(
    (points, { values }) => points.flatMap((point) => values.map((value) => [...point, value])),
    [[]],
  );
  await lab.pipeline(subject, protocol);
  const base = lab.experiment.pipelines[subject.pipeline];
  const specs = await Promise.all(
    grid.map((settings) => lab.resolve(corpus, requestAt(base, axes, settings), protocol)),
  );
  const whole = planSweep(lab, corpus, specs, protocol);

  async function nested(): Promise<TuningStudy['nested']> {
    const [spec] = specs;
    const length = await lab.plan([corpus], 'countSplits', { protocol, spec })();
    const inner = await runAll(
      Array.from({ length }, (_, fold) => planSweep(lab, corpus, specs, protocol, fold)),
    );
    const points = inner.map((values) => bestOf(values, lab.metric));
    const { measured } = await lab.plan([corpus], 'score', {
      protocol,
      spec,
      chosen: points.map((point) => specs[point]),
    })();
    return { ...measured, chosen: points.map((point) => grid[point]) };
  }

  return async () => {
    const [values, tested] = await Promise.all([whole(), study.nested ? nested() : null]);
    const points = grid.map((settings, point) => ({ settings, value: values[point] }));
    const best = points[bestOf(values, lab.metric)];
    return {
      study: 'tuning',
      ...subject,
      protocol: protocolWords(protocol),
      axes,
      points,
      best,
      nested: tested,
    };
  };
}
