import type { FittedTransform, SparseVector, TrainingSet, Transform } from '@stylome/core';
import {
  type Checks,
  checkOptions,
  ensure,
  ensureSame,
  optionsOf,
  orRefusal,
  type Setting,
  saved,
} from './check.js';
import { emptyVector, heldOut, spoil, trainingSet, widened, withUnseen } from './examples.js';
import { ensureLinear, LARGEST_SIZE } from './growth.js';

type Entries = [column: number, value: number][];

function applyAll(fitted: FittedTransform, vectors: readonly SparseVector[] = heldOut()): Entries[] {
  return vectors.map((vector) => {
    const { columns, values, start } = vector;
    const before = new Set(columns.subarray(start, vector.end));
    fitted.apply(vector);
    return Array.from(columns.subarray(start, vector.end), (column, offset) => {
      const value = values[start + offset];
      ensure(before.has(column), `It made column ${column}, and a transform may only change or drop entries`);
      ensure(Number.isFinite(value), `It gave ${value} for column ${column}`);
      return [column, value];
    });
  });
}

function stream(fitted: FittedTransform, vectors: readonly SparseVector[]): Entries[] {
  return vectors.flatMap((vector) => {
    fitted.observe?.(vector);
    return applyAll(fitted, [vector]);
  });
}

export function transformChecks(transform: Transform, setting: Setting): Checks {
  const options = (): unknown => optionsOf(transform, setting);
  const fit = async (data: TrainingSet = trainingSet()): Promise<FittedTransform> =>
    transform.fit(data, options(), { learner: (id) => setting.registry.get('learners', id) });
  const { layout } = trainingSet();
  const reload = (fitted: FittedTransform): FittedTransform =>
    transform.restore(saved(fitted.state()), options(), layout);
  const checks: Checks = {
    options: () => checkOptions(transform, setting),
    async determinism() {
      ensureSame(applyAll(await fit()), applyAll(await fit()), 'A second run with the same seed differs');
    },
    async 'document order'() {
      const fitted = await fit();
      const backward = applyAll(fitted, heldOut().toReversed());
      ensureSame(applyAll(fitted), backward.toReversed(), 'Its output depends on earlier documents');
    },
    async 'borrowed arrays'() {
      const data = trainingSet();
      const fitted = await fit(data);
      ensureSame(trainingSet(), data, 'Fitting changes the training set');
      const before = applyAll(fitted);
      spoil(data);
      ensureSame(before, applyAll(fitted), 'It keeps the training arrays, which are reused. Copy them');
    },
    async 'odd values'() {
      applyAll(await fit(), [
        emptyVector(),
        ...heldOut({ value: () => 0 }),
        ...heldOut({ value: (one) => one * 1e6 }),
      ]);
      await orRefusal(async () => applyAll(await fit(trainingSet({ value: () => 0 }))));
    },
    async 'unseen features'() {
      applyAll(
        await fit(widened(trainingSet(), 3)),
        heldOut().map((vector) => withUnseen(vector, 3)),
      );
      const started = transform.start?.(options(), widened(trainingSet(), 3).layout);
      if (started) stream(started, [...heldOut(), withUnseen(heldOut()[0], 3)]);
    },
    async 'save and load'() {
      const fitted = await fit();
      ensureSame(applyAll(fitted), applyAll(reload(fitted)), 'A loaded transform gives other values');
    },
    async 'linear time'() {
      const fitted = await fit(widened(trainingSet(), LARGEST_SIZE));
      await ensureLinear('a vector', (size) => {
        const vector = withUnseen(heldOut()[0], size);
        return () => fitted.apply(vector);
      });
    },
  };
  const start = transform.start?.bind(transform);
  if (!start) return checks;
  return {
    ...checks,
    'save, load and go on'() {
      const unbroken = start(options(), layout);
      applyAll(unbroken);
      stream(unbroken, heldOut().slice(0, 60));
      const resumed = reload(unbroken);
      ensureSame(
        stream(unbroken, heldOut().slice(60)),
        stream(resumed, heldOut().slice(60)),
        'A resumed run differs from an unbroken one',
      );
    },
  };
}
